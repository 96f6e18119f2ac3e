#include "text/tooltips/clause.h"

static Message status_clause_words(Arena *arena, Clause clause) {
    if (clause.subject == ROLE_YOU)
        return clause.negated ? MSG_IN(arena, "you do not have {status}", clause.state)
                              : MSG_IN(arena, "you have {status}", clause.state);
    Message who = role_subject((Role)clause.subject);
    return clause.negated ? MSG_IN(arena, "{who} does not have {status}", who, clause.state)
                          : MSG_IN(arena, "{who} has {status}", who, clause.state);
}

Message clause_words(Arena *arena, Clause clause) {
    if (message_is_empty(clause.state))
        return clause.words;
    if (clause.is_had)
        return status_clause_words(arena, clause);
    if (clause.subject == ROLE_YOU)
        return clause.negated ? MSG_IN(arena, "you are not {state}", clause.state)
                              : MSG_IN(arena, "you are {state}", clause.state);
    static const Message things[] = {MSG_INIT("the ground"), MSG_INIT("the power"), MSG_INIT("the damage"),
                                     MSG_INIT("that status")};
    Message who = clause.subject >= THE_GROUND ? things[clause.subject - THE_GROUND]
                                               : role_subject((Role)clause.subject);
    return clause.negated ? MSG_IN(arena, "{who} is not {state}", who, clause.state)
                          : MSG_IN(arena, "{who} is {state}", who, clause.state);
}

static Message joined(Arena *arena, FormulaOp joiner, Message first, Message second) {
    return joiner == OP_AND ? MSG_IN(arena, "{first} and {second}", first, second)
                            : MSG_IN(arena, "{first} or {second}", first, second);
}

static Message part_words(Arena *arena, Clause part, FormulaOp joiner) {
    bool is_mixed = message_is_empty(part.state) && part.joiner && part.joiner != joiner;
    return is_mixed ? MSG_IN(arena, "({value})", part.words) : clause_words(arena, part);
}

// A clause without its subject, to follow another about the same one.
static Message predicate_words(Arena *arena, Clause clause) {
    if (clause.is_had)
        return clause.negated ? MSG_IN(arena, "does not have {status}", clause.state)
                              : MSG_IN(arena, "has {status}", clause.state);
    return clause.negated ? MSG_IN(arena, "is not {state}", clause.state)
                          : MSG_IN(arena, "is {state}", clause.state);
}

static bool carries_subject(Clause first, Clause second, FormulaOp joiner) {
    return (first.names_subject || !message_is_empty(first.state)) && !message_is_empty(second.state) &&
           first.subject == second.subject && first.subject != ROLE_YOU &&
           (!first.joiner || first.joiner == joiner);
}

Clause clause_join(Arena *arena, FormulaOp joiner, Clause first, Clause second) {
    Truth decisive = joiner == OP_AND ? TRUTH_NEVER : TRUTH_ALWAYS;
    if (first.truth == decisive || second.truth == decisive)
        return (Clause){.truth = decisive};
    if (first.truth || second.truth)
        return first.truth ? second : first;
    // "Not A and not B" is "not A or B", but "not A or not B" has no such short form.
    bool share_subject = !message_is_empty(first.state) && !message_is_empty(second.state) &&
                         first.subject == second.subject && first.negated == second.negated &&
                         first.is_had == second.is_had && (!first.negated || joiner == OP_AND) &&
                         (!first.joiner || first.joiner == joiner) &&
                         (!second.joiner || second.joiner == joiner);
    if (share_subject) {
        first.state = joined(arena, first.negated ? OP_OR : joiner, first.state, second.state);
        first.joiner = joiner;
        return first;
    }
    if (carries_subject(first, second, joiner))
        return (Clause){joined(arena, joiner, clause_words(arena, first), predicate_words(arena, second)),
                        .subject = first.subject, .joiner = joiner, .names_subject = true};
    return (Clause){
        joined(arena, joiner, part_words(arena, first, joiner), part_words(arena, second, joiner)),
        .joiner = joiner};
}
