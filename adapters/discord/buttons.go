package discord

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	maxRows        = 5
	maxRowButtons  = 5
	maxMenuOptions = 25
	// maxActions is what a message holds when each of its rows is a menu.
	maxActions = maxRows * maxMenuOptions
	// manyButtons is the length past which a list reads better than a wall of buttons.
	manyButtons = 2 * maxRowButtons

	maxButtonLabel     = 80
	maxOptionLabel     = 100
	maxMenuPlaceholder = 150
)

// repeatMark sets apart buttons that make the same call, whose ids must differ.
const repeatMark = "#"

func buttonGroups(blocks []chat.Block) (groups []chat.Buttons) {
	for _, block := range blocks {
		if buttons, ok := block.(chat.Buttons); ok {
			groups = append(groups, buttons)
		}
	}
	return groups
}

// arrange keeps the reply's own rows, or if they are too many packs them.
func arrange(groups []chat.Buttons) (rows []actionRow) {
	for _, group := range groups {
		if len(group) > manyButtons {
			rows = append(rows, asMenus(group)...)
		} else {
			rows = append(rows, asButtons(group)...)
		}
	}
	if len(rows) <= maxRows {
		return rows
	}
	return pack(slices.Concat(groups...))
}

// pack shows as many buttons as leave room for the rest in menus.
func pack(all chat.Buttons) []actionRow {
	all = all[:min(len(all), maxActions)]
	buttonRows := (maxActions - len(all)) / (maxMenuOptions - maxRowButtons)
	shown := min(len(all), buttonRows*maxRowButtons)
	return slices.Concat(asButtons(all[:shown]), asMenus(all[shown:]))
}

type actionRow struct {
	buttons chat.Buttons
	menu    bool
}

func asButtons(buttons chat.Buttons) (rows []actionRow) {
	for chunk := range slices.Chunk(buttons, maxRowButtons) {
		rows = append(rows, actionRow{buttons: chunk})
	}
	return rows
}

func asMenus(buttons chat.Buttons) (rows []actionRow) {
	for chunk := range slices.Chunk(buttons, maxMenuOptions) {
		rows = append(rows, actionRow{buttons: chunk, menu: true})
	}
	return rows
}

func actionRows(groups []chat.Buttons) []discordgo.ActionsRow {
	rendered := []discordgo.ActionsRow{}
	ids := actionIDs{}
	for i, row := range arrange(groups) {
		if row.menu {
			rendered = append(rendered, menuRow(repeatMark+strconv.Itoa(i), row.buttons, ids))
		} else {
			rendered = append(rendered, buttonRow(row.buttons, ids))
		}
	}
	return rendered
}

func buttonRow(buttons chat.Buttons, ids actionIDs) (row discordgo.ActionsRow) {
	for _, button := range buttons {
		row.Components = append(row.Components, discordgo.Button{
			Label:    layout.Clip(button.Label, maxButtonLabel),
			Style:    discordgo.SecondaryButton,
			CustomID: ids.next(button.Action),
		})
	}
	return row
}

func menuRow(id string, buttons chat.Buttons, ids actionIDs) discordgo.ActionsRow {
	menu := discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, CustomID: id, Placeholder: labelRange(buttons)}
	for _, button := range buttons {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: layout.Clip(button.Label, maxOptionLabel),
			Value: ids.next(button.Action),
		})
	}
	return discordgo.ActionsRow{Components: []discordgo.MessageComponent{menu}}
}

// labelRange names a closed menu by its first and last options, so that one of several can be found.
func labelRange(buttons chat.Buttons) string {
	const between = " … "
	const longest = (maxMenuPlaceholder - len(between)) / 2
	first := layout.Clip(buttons[0].Label, longest)
	if len(buttons) == 1 {
		return first
	}
	return first + between + layout.Clip(buttons[len(buttons)-1].Label, longest)
}

// actionIDs counts the uses of each action in one message.
type actionIDs map[chat.Action]int

func (ids actionIDs) next(action chat.Action) string {
	ids[action]++
	if ids[action] == 1 {
		return string(action)
	}
	return string(action) + repeatMark + strconv.Itoa(ids[action])
}
