// Joins the floors into a graph, and checks that every route through it can be finished.
#pragma once

#include "content/load/loader.h"

void ways_link_all(Loader *loader);
