#include "tools/cli/describe.h"

#include "content/describe.h"
#include "text/rich_text.h"
#include "text/tooltips/cards.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

static Card (*const CARDS[KIND_COUNT])(const Game *, DefRef) = {
    [KIND_POWER] = card_of_power,           [KIND_ITEM] = card_of_item,
    [KIND_STATUS] = card_of_status,         [KIND_AFFIX] = card_of_affix,
    [KIND_DISCIPLINE] = card_of_discipline, [KIND_SPECIALISATION] = card_of_specialisation,
    [KIND_MONSTER] = card_of_monster,       [KIND_RESOURCE] = card_of_resource,
    [KIND_OVERLAY] = card_of_overlay,       [KIND_KIT] = card_of_kit,
    [KIND_GLYPH] = card_of_glyph,
};

typedef struct {
    const Translator *translator;
    TextBuffer *text;
} Writer;

static void add_message(Writer writer, Message message, const char *after) {
    Arena arena = {0};
    Span rest = span_of(rich_text(writer.translator, message, &arena).text);
    for (Span line; span_cut(rest, '\n', &line, &rest);)
        text_add(writer.text, "%s\n", span_copy_printable(line, &arena));
    text_add(writer.text, "%s%s", span_copy_printable(rest, &arena), after);
    arena_free(&arena);
}

static void add_card(Writer writer, const Card *card) {
    add_message(writer, card->title, "\n");
    add_message(writer, card->subtitle, "\n");
    for (int i = 0; i < card->facts.count; i++) {
        add_message(writer, card->facts.items[i].label, " ");
        add_message(writer, card->facts.items[i].value, i + 1 < card->facts.count ? " | " : "\n");
    }
    Arena arena = {0};
    if (!message_is_empty(card->rival))
        add_message(writer, MSG("Compared with {item}", card->rival), "\n");
    EACH (const CardRow, row, card->rows)
        add_message(writer, card_row_sentence(&arena, row), "\n");
    arena_free(&arena);
    EACH (const CardLine, line, card->lines)
        add_message(writer, line->text, "\n");
    if (!message_is_empty(card->description))
        add_message(writer, card->description, "\n");
}

static bool has_resource(const Content *content, const CreatureDef *hero, DefRef resource) {
    unsigned bits = hero->pool_bits | hero->traits.pool_bits;
    EACH (const PowerRef, power, hero->powers)
        bits |= content_power(content, *power)->traits.pool_bits;
    return bits & ~hero->lack_bits & pool_bit(resource - 1);
}

static bool class_has(const Content *content, ClassRef hero_class, DefKind kind, DefRef ref) {
    const CreatureDef *hero = content_class(content, hero_class);
    switch (kind) {
    case KIND_RESOURCE:
        return has_resource(content, hero, ref);
    case KIND_POWER:
        return REFS_INCLUDE(hero->powers, ref) || content_in_tree(content, hero_class, ref);
    case KIND_DISCIPLINE:
        return REFS_INCLUDE(hero->disciplines, ref);
    case KIND_SPECIALISATION:
        return content_specialisation(content, ref)->hero_class == hero_class;
    default:
        return kind == KIND_ITEM && REFS_INCLUDE(hero->gear, ref);
    }
}

// A tooltip needs a hero for its numbers: a new one, of a class that has the record or may come by it.
static ClassRef class_to_show(const Content *content, DefKind kind, DefRef ref) {
    if (kind == KIND_KIT)
        return content_kit(content, ref)->hero_class;
    if (kind == KIND_POWER && content_power(content, ref)->specialisation)
        return content_specialisation(content, content_power(content, ref)->specialisation)->hero_class;
    if (kind == KIND_POWER && content_power(content, ref)->classes.count)
        return content_power(content, ref)->classes.items[0];
    for (ClassRef hero_class = 1; hero_class <= content_count(content, KIND_CLASS); hero_class++)
        if (class_has(content, hero_class, kind, ref))
            return hero_class;
    return 1;
}

typedef struct {
    DefKind kind;
    DefRef ref;
    RunSetup setup;
    const char *language;
} Tooltip;

static void add_tooltip(const Content *content, const Tooltip *tooltip, TextBuffer *text,
                        Diagnostics *diagnostics) {
    Game *game = game_new(content, &tooltip->setup, diagnostics);
    if (!game)
        return;
    Translator *translator = translator_new(content, tooltip->language, diagnostics);
    Writer writer = {translator, text};
    Card card = CARDS[tooltip->kind](game, tooltip->ref);
    add_card(writer, &card);
    add_message(
        writer,
        MSG("(for a new {class})", msg_data(content_class(content, tooltip->setup.hero_class)->head.name)),
        "\n");
    card_free(&card);
    translator_free(translator);
    game_free(game);
}

// The language is one that has no catalogue, since reading one would mount a mod while another thread loads.
void cli_describe_tooltip(const Content *content, DefKind kind, DefRef ref, TextBuffer *text) {
    Tooltip tooltip = {kind, ref, {.seed = 1, .hero_class = class_to_show(content, kind, ref)}, "C"};
    Diagnostics ignored = {0};
    if (CARDS[kind] && tooltip.setup.hero_class)
        add_tooltip(content, &tooltip, text, &ignored);
    diagnostics_free(&ignored);
}

static CliStatus print_for_new_hero(const CliOptions *options, const Content *content, DefKind kind,
                                    DefRef ref) {
    ClassRef hero_class =
        options->class_id ? cli_find_class(options, content) : class_to_show(content, kind, ref);
    if (!hero_class)
        return CLI_BAD_USAGE;
    Diagnostics diagnostics = {0};
    TextBuffer text = {0};
    add_tooltip(content,
                &(Tooltip){kind, ref, {.seed = options->seed, .hero_class = hero_class}, options->language},
                &text, &diagnostics);
    CliStatus status = diagnostics.error_count || !text.count ? CLI_FAILED : CLI_OK;
    cli_report(stderr, &diagnostics);
    if (text.count)
        puts(text.items);
    VEC_FREE(text);
    return status;
}

typedef struct {
    const CliOptions *options;
    const Content *content;
    DefKind kind;
    DefRef ref;
    Arena arena;
} Listing;

// A default is listed only if `defaults`, and anything else only if not.
static void print_key(Listing *listing, const char *key, const cJSON *value, int index, bool defaults) {
    enum { ORIGIN_COLUMN = 40 };
    Place origin = content_origin(listing->content, listing->kind, listing->ref, key, index);
    if (defaults != !origin.file || (cJSON_IsString(value) && !value->valuestring[0]))
        return;
    char *json = cJSON_PrintUnformatted(value);
    const char *line =
        text_format(&listing->arena, "%s=%s", key, cJSON_IsString(value) ? value->valuestring : json);
    cJSON_free(json);
    if (origin.file) {
        Span file = span_of(origin.file);
        span_take_prefix(&file, text_format(&listing->arena, "%s/", listing->options->base));
        line = text_format(&listing->arena, "%-*s # %s:%d", ORIGIN_COLUMN, line, file.start, origin.line);
    }
    puts(span_copy_printable(span_of(line), &listing->arena));
}

static void print_members(Listing *listing, const cJSON *record, bool defaults) {
    for (const cJSON *member = record->child; member; member = member->next) {
        int index = 0;
        if (!cJSON_IsArray(member))
            print_key(listing, member->string, member, 0, defaults);
        else
            for (const cJSON *element = member->child; element; element = element->next)
                print_key(listing, member->string, element, index++, defaults);
    }
}

static void print_keys(Listing listing) {
    cJSON *record = content_describe(listing.content, listing.kind, listing.ref);
    printf("[%s]\n", content_kind_name(listing.kind));
    print_members(&listing, record, false);
    puts("\n# Defaults");
    print_members(&listing, record, true);
    cJSON_Delete(record);
    arena_free(&listing.arena);
}

static CliStatus describe(const CliOptions *options, const Content *content) {
    DefKind kind = content_kind_named(options->operands.items[0]);
    const char *id = options->operands.items[1];
    DefRef ref = content_find(content, kind, id);
    if (!ref) {
        const char *nearest = content_nearest_id(content, kind, id);
        return nearest
                   ? cli_fail("there is no %s '%s'; did you mean '%s'?", content_kind_name(kind), id, nearest)
                   : cli_fail("there is no %s '%s'", content_kind_name(kind), id);
    }
    if (options->language && !translator_knows(content, options->language))
        return cli_fail(NO_SUCH_LANGUAGE, options->language);
    if (options->given[OPTION_JSON]) {
        cli_print_json(content_describe(content, kind, ref));
        return CLI_OK;
    }
    CliStatus status = CLI_OK;
    if (CARDS[kind] && content_count(content, KIND_CLASS) > 0)
        status = print_for_new_hero(options, content, kind, ref);
    if (status == CLI_OK)
        print_keys((Listing){options, content, kind, ref});
    return status;
}

static CliStatus run(const CliOptions *options) {
    const char *name = options->operands.items[0];
    if (content_kind_named(name) != KIND_COUNT)
        return cli_with_content(options, NULL, describe);
    const char *nearest = content_nearest_kind(name);
    return nearest
               ? cli_bad_usage(options->command, "there is no kind '%s'; did you mean '%s'?", name, nearest)
               : cli_bad_usage(options->command, "there is no kind '%s'; 'sigildeep reference' lists them",
                               name);
}

const CliCommand CLI_DESCRIBE = {
    .name = "describe",
    .operands = "KIND ID",
    .summary = "Print one record after all mods, as its tooltip and its keys with where each was set.",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTION_BIT(CLASS) | OPTION_BIT(LANGUAGE) | OPTION_BIT(JSON),
    .run = run,
};
