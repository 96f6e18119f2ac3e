// Words for what an overlay fits and changes. Its added effects are told as any others are.
#pragma once

#include "text/tooltips/perspective.h"

// "Changes powers that are spells." `power` is the only one that it is bound to, or 0.
Message overlay_fit_sentence(const Perspective *perspective, const OverlayDef *overlay, PowerRef power);
// A short sentence for each key: "Range: 2 more. Damage: 150% of the usual."
Message overlay_change_sentences(const Perspective *perspective, const OverlayDef *overlay);
// For its added effects, which fall on whomever the changed power reaches.
Perspective perspective_for_overlay(Perspective perspective);
// How a power waits in that hazard; empty for 0.
Message burial_sentence(Arena *arena, const Content *content, HazardRef buried);
