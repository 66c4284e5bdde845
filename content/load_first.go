package content

import (
	"slices"
	"strings"
)

// firstIDs lists, by section, the ids of the base pack in version 1.0. It never grows: a pack may have had any other id first.
var firstIDs = map[string]string{
	"characters": `warden ranger pyromancer cleric stormcaller rogue`,
	"npcs":       `pedlar hermit golem bear basilisk yeti hound spirit`,
	"enemies": `gatebreaker broodmother lich wyrm goblin rat wolf skeleton bat archer slime slimelet orc shaman bomber wraith drummer
		beetle cultist hexer totemist troll gargoyle necromancer mimic`,
	"items": `leather_boots iron_ring rabbit_foot healing_herb whetstone miser_purse spyglass chainmail warding_charm hourglass
		troll_heart thorn_mail war_horn vampire_fang frost_heart phoenix_feather kings_crown dungeon_heart`,
	"weapons": `rusty_sword hunting_bow oak_staff twin_daggers war_hammer frost_wand crossbow halberd ember_staff storm_bow dawnblade
		worldsplitter`,
	"abilities": `ground_slam shed_armor web_towers spill_larder spill_roost royal_levy bone_ward grave_chill dragon_fire wing_gust
		last_flight shield_bash challenge shield_wall volley call_hound meteor fire_ring smite blessing guardian thunderclap
		overcharge fan_of_knives smoke_bomb pickpocket bolt_for_it split blood_rage mend powder_keg quick_march dark_ward hex
		regrow stone_skin raise_dead totem_mending totem_hex thunder_follows daybreak fault_line chew_herb charm_ward
		borrowed_blood thorns horn_call winter_aura rebirth royal_command heartbeat hermit_poultice golem_quake bear_fury
		basilisk_gaze yeti_feast spirit_vigil rally great_rally drumbeat far_sight toll`,
	"towers": `healing_totem hex_totem ballista ballista_2 repeater harpoon frost frost_2 blizzard glacier brazier brazier_2 inferno
		dragon_head mortar mortar_2 bombard flak coil coil_2 tempest thunderbolt blades blades_2 reaper flail cauldron
		cauldron_2 plague acid banner banner_2 war_drum beacon obelisk obelisk_2 prism void_eye barricade barricade_2 bramble
		toll_post`,
	"traps": `spikes darts tar pusher spikes_old spikes_grove darts_grove tar_grove pusher_grove spikes_frost darts_frost tar_frost
		pusher_frost spikes_forge darts_forge tar_forge pusher_forge chandelier log_roll bone_bell avalanche spore_cap
		lava_sluice`,
	"maps":         `undercroft moonwood ossuary frostpass fairy_ring forge`,
	"waves":        `standard undercroft moonwood ossuary frostpass fairy_ring forge`,
	"themes":       `crypt grove frost forge`,
	"difficulties": `easy normal hard`,
	"rules":        `standard`,
}

// newSinceFirst reports whether the base pack of version 1.0 left an id free.
func newSinceFirst(section, id string) bool {
	return !slices.Contains(strings.Fields(firstIDs[section]), id)
}
