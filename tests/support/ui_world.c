// A small mod for the menu tests, so that they do not depend on the balance of the base game.
#include "support/ui.h"

#include <stdio.h>

static const char RECORDS[] =
    "[power]\nkey=test_bolt\neffect=damage,physical,5\n"
    "[power]\nkey=test_burst\ntarget=area\nradius=1\ncost=mana,10\neffect=damage,physical,7\n"
    "[power]\nkey=test_focus\ntarget=self\ncost=mana,10\ncooldown=3\neffect=heal,1\n"
    "[power]\nkey=test_slow\nconjure=40\neffect=damage,physical,9\n"
    "[power]\nkey=test_drink\ntarget=self\neffect=heal,5\n"
    "[power]\nkey=test_study\ntarget=self\neffect=xp,1000\n"
    "[power]\nkey=test_learnt\nclass=tester\nrequirement=po,1\neffect=damage,physical,1\n"
    "[power]\nkey=test_peck\nrange=7\neffect=damage,physical,1\n"
    "[power]\nkey=test_doom\nrange=7\neffect=damage,physical,9999\n"
    "[power]\nkey=test_splash\nradius=1\neffect=damage,physical,7\n"
    "[item]\nid=test_potion\nuse_power=test_drink\n"
    "[item]\nid=test_ring\nslot=ring\nprice=0\nmodify=defense,9\n"
    "[loot]\nid=test_stock\nrolls=0\nalways=test_ring,1\n"
    "[class]\nid=tester\npower=test_bolt\npower=test_burst\npower=test_focus\npower=test_slow\n"
    "power=test_study\npower=test_splash\ncarry=test_potion,3\ncarry=test_ring\n"
    "bar=test_bolt,1\nbar=test_burst,2\nbar=test_focus,3\nbar=test_drink,4\nbar=test_slow,5\n"
    "bar=test_study,6\nbar=test_splash,8\n"
    "[monster]\nid=test_dummy\nai=still\nsleep_chance=0\n"
    "[monster]\nid=test_pecker\nai=ranged\nsleep_chance=0\npower=test_peck\n"
    "[monster]\nid=test_killer\nsleep_chance=0\npower=test_doom\n"
    "[monster]\nid=test_talker\nside=neutral\nai=still\nstock=test_stock\n"
    "[monster]\nid=test_friend\nside=party\n"
    "[reaction]\nid=rubble_scatters\nremove=true\n" // floors are strewn with rubble at random
    "[floor]\nid=camp\nlit=false\nlegend=<,entry\nlegend=>,exit\nlegend=a,monster,test_dummy\n"
    "legend=p,monster,test_pecker\nlegend=k,monster,test_killer\nlegend=t,monster,test_talker\n"
    "legend=f,monster,test_friend\n";

static const char PLOT[] =
    "{\"id\": 777, \"guid\": \"0a1b2c3d-0000-4000-8000-000000000777\", \"name\": \"Test\", \"dialogue\": ["
    "{\"id\": \"hello\", \"speaker\": \"test_talker\", \"text\": \"Hello.\", \"choices\": ["
    "{\"text\": \"Trade.\", \"do\": [\"shop\"]}, {\"text\": \"News?\", \"next\": \"news\"},"
    "{\"text\": \"Bribe.\", \"needs\": \"gold > 5\", \"why\": \"Gold\"}]},"
    "{\"id\": \"chat\", \"speaker\": \"test_friend\", \"text\": \"Well?\", \"binding\": true},"
    "{\"id\": \"news\", \"text\": \"None.\", \"do\": [\"journal,No news\"]}]}";

static void start(Player *player, const char *rows, int mod_count) {
    char text[sizeof RECORDS + 1024];
    snprintf(text, sizeof text, "%s%s", RECORDS, rows);
    scratch_write(&player->folder, "mod/data/test.txt", text);
    scratch_write(&player->folder, "mod/data/plots/777.json", PLOT);
    player->options.sources.mod_count = mod_count;
    player->options.class_id = "tester";
    player_launch(player);
    player->options.class_id = NULL;
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

void player_start(Player *player, const char *rows) {
    start(player, rows, 1);
}

void player_start_patched(Player *player, const char *rows, const char *patch) {
    scratch_write(&player->folder, "patch/data/patch.txt", patch);
    player->patch = scratch_path(&player->folder, "patch");
    player->mods[1] = player->patch.text;
    start(player, rows, 2);
}
