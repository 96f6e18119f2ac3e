#include "protocol/hero_name.h"

#include <string.h>

Message msg_hero_name(const Content *content, const char *name) {
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++)
        if (strcmp(content_class(content, ref)->hero_name, name) == 0)
            return msg_data(content_class(content, ref)->hero_name);
    return msg_verbatim(name);
}
