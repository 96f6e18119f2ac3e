#include "tools/bot/party.h"

static const double BADLY_HURT = 0.3; // of a companion's health
enum { FARTHEST_TARGET = 3 };         // steps to a target, beyond which a nearer foe will do

static Command order_for(const Outlook *outlook, const CompanionView *member) {
    const ActorView *target = scene_actor(outlook->scene, outlook->memory->last_use.target);
    Command order = {COMMAND_ORDER, member->at, .index = ORDER_FOLLOW};
    if (outlook->calm)
        return order;
    if (member->hp < BADLY_HURT * member->max_hp) {
        order.index = ORDER_FALL_BACK;
    } else if (target && target->side == SIDE_HOSTILE && outlook->foes.count > 1 &&
               point_steps(member->at, target->at) <= FARTHEST_TARGET) {
        order.index = ORDER_ATTACK;
        order.target = target->id;
    }
    return order;
}

bool bot_give_orders(Outlook *outlook) {
    ActorId *companion_targets = outlook->memory->companion_targets;
    PartyView party = game_party(outlook->game);
    for (int i = 0; i < party.count; i++) {
        Command order = order_for(outlook, &party.items[i]);
        bool is_news = (Order)order.index != party.items[i].order ||
                       (order.target && order.target != companion_targets[i]);
        if (is_news && outlook_choose(outlook, order)) {
            companion_targets[i] = order.target;
            return true;
        }
    }
    return false;
}
