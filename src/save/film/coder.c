#include "save/film/coder.h"

#include "base/rng.h"

#include <limits.h>
#include <string.h>

// A text or a ref is none, a new one that follows, or one met before, counted from FIRST_MET.
enum { NONE, NEW, FIRST_MET };
enum { BYTES_A_UNIT = 256, LOOKUP_WORK = 4, MOST_TRAIT = 1000000 };

void glossary_free(Glossary *glossary) {
    VEC_FREE(glossary->texts);
    VEC_FREE(glossary->refs);
}

static int fail(Coder *coder) {
    coder->damaged = true;
    coder->at = coder->bytes.count;
    return 0;
}

int code_byte(Coder *coder, int byte) {
    if (coder_reads(coder))
        return coder->at < coder->bytes.count ? coder->bytes.items[coder->at++] : fail(coder);
    VEC_PUSH(coder->bytes, (uint8_t)byte);
    return byte;
}

// Seven bits a byte, lowest first. The top bit says that more follow.
uint64_t code_bits(Coder *coder, uint64_t bits, uint64_t most) {
    uint64_t held = 0;
    for (int shift = 0; shift < 63; shift += 7, bits >>= 7) {
        int byte = code_byte(coder, (int)(bits & 0x7f) | (bits > 0x7f ? 0x80 : 0));
        held |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return held <= most ? held : (uint64_t)fail(coder);
    }
    return (uint64_t)fail(coder);
}

// The sign of the difference is its lowest bit.
int code_int(Coder *coder, int value, int usual, int least, int most) {
    int64_t change = (int64_t)int_clamp(value, least, most) - usual;
    uint64_t bits =
        code_bits(coder, (uint64_t)(change < 0 ? -2 * change - 1 : 2 * change), UINT64_C(1) << 34);
    int64_t held = usual + (bits & 1 ? -(int64_t)(bits / 2) - 1 : (int64_t)(bits / 2));
    return held >= least && held <= most ? (int)held : least + fail(coder);
}

static int code_number(Coder *coder, int number, int most) {
    return (int)code_bits(coder, (uint64_t)number, (uint64_t)most);
}

// As much of a text as a film may hold.
static GlossaryText measure(const char *text) {
    Span span = span_of(text);
    if (span.length > MOST_TEXT_BYTES)
        for (span.length = MOST_TEXT_BYTES; span.length && char_continues(text[span.length]);)
            span.length--;
    return (GlossaryText){text, hash_bytes(HASH_START, text, (size_t)span.length), span.length};
}

static int find_text(const Coder *coder, GlossaryText wanted) {
    for (int i = 0; i < coder->texts_met; i++)
        if (coder->glossary->texts.items[i].hash == wanted.hash)
            return FIRST_MET + i;
    return NEW;
}

// A writer's glossary needs only the hashes.
static void write_new_text(Coder *coder, GlossaryText text) {
    const char *fault = span_find_invalid_utf8((Span){text.text, text.length});
    text.length = code_number(coder, fault ? (int)(fault - text.text) : text.length, MOST_TEXT_BYTES);
    for (int i = 0; i < text.length; i++)
        code_byte(coder, (uint8_t)text.text[i]);
    text.text = NULL;
    VEC_PUSH(coder->glossary->texts, text);
}

static void read_new_text(Coder *coder) {
    int length = code_number(coder, 0, MOST_TEXT_BYTES);
    Span span = {(const char *)coder->bytes.items + coder->at, length};
    if (length > coder->bytes.count - coder->at || span_find_invalid_utf8(span))
        span.length = fail(coder);
    coder->at += span.length;
    if (coder->texts_met == coder->glossary->texts.count)
        VEC_PUSH(coder->glossary->texts, (GlossaryText){span_copy(span, coder->arena), 0, span.length});
}

const char *code_text(Coder *coder, const char *text) {
    GlossaryText wanted = text && !coder_reads(coder) ? measure(text) : (GlossaryText){0};
    int number = code_number(coder, wanted.text ? find_text(coder, wanted) : NONE, NEW + coder->texts_met);
    if (number == NONE)
        return NULL;
    if (number == NEW) {
        if (wanted.text)
            write_new_text(coder, wanted);
        else
            read_new_text(coder);
        number = FIRST_MET + coder->texts_met++;
        coder->work++;
    }
    const GlossaryText *held = &coder->glossary->texts.items[number - FIRST_MET];
    coder->work += held->length / BYTES_A_UNIT;
    return coder_reads(coder) ? held->text : text;
}

static const char *code_words(Coder *coder, const char *text) {
    text = code_text(coder, text);
    return text ? text : "";
}

// An asset that has gone is left out.
static DefRef code_new_asset(Coder *coder, AssetKind kind, AssetRef asset) {
    const char *name = code_words(coder, asset ? content_asset_name(coder->content, kind, asset) : NULL);
    return asset ? asset : content_find_asset(coder->content, kind, name);
}

static DefRef code_new_def(Coder *coder, DefKind kind, DefRef ref) {
    Likeness likeness = ref ? likeness_of(coder->content, kind, ref) : (Likeness){0};
    likeness.id = code_words(coder, likeness.id);
    likeness.name = code_words(coder, likeness.name);
    likeness.picture = code_words(coder, likeness.picture);
    likeness.trait = code_int(coder, likeness.trait, 0, -MOST_TRAIT, MOST_TRAIT);
    if (ref || coder->damaged)
        return ref;
    return coder->stand_ins->count < MOST_STAND_INS ? stand_ins_find(coder->stand_ins, kind, &likeness)
                                                    : fail(coder);
}

static int find_ref(const Coder *coder, int table, DefRef ref) {
    for (int i = 0; i < coder->refs_met; i++)
        if (coder->glossary->refs.items[i].ref == ref && coder->glossary->refs.items[i].table == table)
            return FIRST_MET + i;
    return NEW;
}

DefRef code_ref(Coder *coder, int table, DefRef ref) {
    ref = coder_reads(coder) ? 0 : ref;
    int number = code_number(coder, ref ? find_ref(coder, table, ref) : NONE, NEW + coder->refs_met);
    if (number == NONE)
        return 0;
    if (number == NEW) {
        ref = table < KIND_COUNT ? code_new_def(coder, (DefKind)table, ref)
                                 : code_new_asset(coder, (AssetKind)(table - KIND_COUNT), ref);
        if (coder->refs_met == coder->glossary->refs.count)
            VEC_PUSH(coder->glossary->refs, (GlossaryRef){table, ref});
        number = FIRST_MET + coder->refs_met++;
        coder->work += LOOKUP_WORK;
    }
    GlossaryRef held = coder->glossary->refs.items[number - FIRST_MET];
    return held.table == table ? held.ref : fail(coder);
}

// A part's first byte is its MessageKind and these.
enum { KIND_BITS = 0x0f, HAS_COLOUR = 0x10, HAS_FORMS = 0x20, HAS_ARGUMENTS = 0x40 };

static int head_of(const Message *part) {
    return (int)part->kind | (part->colour ? HAS_COLOUR : 0) |
           (part->context || part->plural ? HAS_FORMS : 0) | (part->arguments.count ? HAS_ARGUMENTS : 0);
}

static Message code_part(Coder *coder, Message part) {
    int head = code_byte(coder, head_of(&part));
    Message held = {(MessageKind)((head & KIND_BITS) < MESSAGE_KIND_COUNT ? head & KIND_BITS : fail(coder))};
    coder->work++;
    if (head & HAS_COLOUR)
        held.colour = (Colour)code_bits(coder, part.colour & 0xffffff, 0xffffff);
    if (held.kind == MESSAGE_WORDS || held.kind == MESSAGE_DATA || held.kind == MESSAGE_VERBATIM)
        held.text = code_words(coder, part.text);
    if (held.kind == MESSAGE_NUMBER || held.kind == MESSAGE_SIGNED || held.kind == MESSAGE_TENTHS) {
        held.low = code_int(coder, part.low, 0, -INT_MAX, INT_MAX);
        held.high = code_int(coder, part.high, held.low, -INT_MAX, INT_MAX);
    }
    if (head & HAS_FORMS) {
        held.context = code_text(coder, part.context);
        held.plural = code_text(coder, part.plural);
    }
    int room = MOST_MESSAGE_PARTS - coder->parts_used;
    int count = head & HAS_ARGUMENTS ? code_number(coder, int_min(part.arguments.count, room), room) : 0;
    Message *arguments = coder->parts + coder->parts_used;
    coder->parts_used += count;
    for (int i = 0; i < count; i++)
        arguments[i] = code_part(coder, i < part.arguments.count ? part.arguments.items[i] : (Message){0});
    return message_with(held, arguments, count);
}

Message code_message(Coder *coder, Message message) {
    coder->parts_used = 0;
    return code_part(coder, message);
}
