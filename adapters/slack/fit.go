package slack

import (
	"slices"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	// maxText is far below the 13,000 characters at which Slack is reported to
	// refuse, and about where a message becomes a wall.
	maxText    = 3500
	maxBlocks  = 48 // of 50, which leaves room for a word about files
	maxButtons = (maxBlocks - 1) * maxRowButtons
	maxAltText = 1000
)

type upload struct {
	chat.File
	alt string
}

// fit sorts a reply into text and files. A hidden reply cannot have files, so a
// picture in one gives way to the button that fetches it.
func fit(reply chat.Reply, hidden bool) layout.Page {
	if hidden {
		reply.Blocks = withFetchButtons(reply.WithoutPicture().Blocks)
	}
	return fitWithin(reply, maxText)
}

// withFetchButtons returns a copy in which each picture that can be fetched is that button.
func withFetchButtons(blocks []chat.Block) []chat.Block {
	blocks = slices.Clone(blocks)
	for i, block := range blocks {
		if picture, ok := block.(chat.Picture); ok && picture.Fetch != nil {
			blocks[i] = chat.Buttons{*picture.Fetch}
		}
	}
	return blocks
}

// fitWithin sorts a reply so that its text has at most length characters.
func fitWithin(reply chat.Reply, length int) layout.Page {
	leftOut := false
	if blockCount(reply.Blocks) > maxBlocks {
		reply.Blocks, leftOut = gatherButtons(reply.Blocks)
	}
	page := layout.Fit(reply, func(text []chat.Block) bool { return layout.Length(text) <= length })
	if leftOut {
		page.Text = append(page.Text, reply.Phrases.MoreButtons)
	}
	return page
}

// blockCount returns the most blocks that render makes of a reply.
func blockCount(blocks []chat.Block) int {
	count, inText := 0, false
	for _, block := range blocks {
		if buttons, ok := block.(chat.Buttons); ok {
			count += (len(buttons) + maxRowButtons - 1) / maxRowButtons
			inText = false
		} else if !inText {
			count++
			inText = true
		}
	}
	return count
}

// gatherButtons moves all buttons below the text, where they take the fewest blocks.
func gatherButtons(blocks []chat.Block) (gathered []chat.Block, leftOut bool) {
	var all chat.Buttons
	for _, block := range blocks {
		if buttons, ok := block.(chat.Buttons); ok {
			all = append(all, buttons...)
		} else {
			gathered = append(gathered, block)
		}
	}
	return append(gathered, all[:min(len(all), maxButtons)]), len(all) > maxButtons
}

func uploadsOf(page layout.Page) (uploads []upload) {
	for _, picture := range page.Pictures {
		uploads = append(uploads, upload{chat.File{Name: picture.Name, Data: picture.PNG}, layout.Clip(picture.Alt, maxAltText)})
	}
	for _, file := range page.Files {
		uploads = append(uploads, upload{File: file})
	}
	return uploads
}
