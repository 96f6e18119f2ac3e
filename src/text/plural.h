// gettext's plural rules: C expressions in `n`, such as `n%10==1 && n%100!=11 ? 0 : 1`.
#pragma once

enum { LONGEST_PLURAL_RULE = 1000, MOST_PLURAL_FORMS = 16 };

// The form that the rule picks for `n`. It is -1 if the rule is malformed or too long, or picks a form beyond
// MOST_PLURAL_FORMS. Dividing by zero gives 0.
int plural_form(const char *rule, unsigned n);
