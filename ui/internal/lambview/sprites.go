package lambview

import (
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/widget"
)

var glyphs = [2]rune{lamb.Lamb: '@', lamb.Wolves: 'W'}

func legend(theme *widget.Theme, side board.Side) widget.Kind {
	return widget.Kind{Glyph: glyphs[side], Style: theme.On(theme.Sides[side], theme.Dark)}
}

// sprites holds each side in ASCII, smallest first.
var sprites = [2][][]string{
	lamb.Lamb: {
		{"@"},
		{"@@@", `" "`},
		{".@@@.", "@o.o@", ` " " `},
		{` .@@@. `, `<@o o@>`, ` @\./@ `, `  " "  `},
		{`  .@@@.  `, `<@@@@@@@>`, ` @ o o @ `, ` @@\./@@ `, `  "   "  `},
		{`   .@@@.   `, ` .@@@@@@@. `, `<=@ o o @=>`, ` @@ \./ @@ `, ` '@@@@@@@' `, `   "   "   `},
	},
	lamb.Wolves: {
		{"W"},
		{"^ ^", `\W/`},
		{`/\ /\`, `\o o/`, ` \W/ `},
		{`/\   /\`, `| \_/ |`, `\ o o /`, ` \_W_/ `},
		{` /\   /\ `, `/  \_/  \`, `\ \o o/ /`, ` \  |  / `, `  \_W_/  `},
		{` /\     /\ `, `/  \___/  \`, `|  \   /  |`, `>  o   o  <`, ` \   |   / `, `  \_\W/_/  `},
	},
}

// pictures holds each side in pixels. Larger squares get them doubled.
var pictures = [2][]widget.Picture{
	lamb.Lamb: {
		{
			".....",
			"...tt",
			"wwwkt",
			"wwww.",
			"wwww.",
			"t..t.",
		},
		{
			".......",
			"....ww.",
			".wwwptt",
			"wwwwtkt",
			"wwwwwtt",
			"wwwww..",
			".t.t...",
			".t.t...",
		},
		{
			".........",
			".....ww..",
			"....wwww.",
			".wwwppttt",
			"wwwwwtktt",
			"wwwwwwttp",
			"wwwwwwww.",
			".wwwwwww.",
			".t.t.t.t.",
			".t.t.t.t.",
		},
		{
			"...........",
			".......ww..",
			"......wwww.",
			".ww.wppttt.",
			"wwwwwwwtktt",
			"wwwwwwwtttp",
			"wwwwwwwwtt.",
			"wwswwwsww..",
			".wwwswwww..",
			".t.t..t.t..",
			".t.t..t.t..",
			"...........",
		},
	},
	lamb.Wolves: {
		{
			"g...g",
			"gg.gg",
			"ggggg",
			"gygyg",
			".sss.",
			"..k..",
		},
		{
			"g.....g",
			"gg...gg",
			"gdgggdg",
			"ggggggg",
			"gyygyyg",
			"sgsssgs",
			".sskss.",
			"..sss..",
		},
		{
			"g.......g",
			"gg.....gg",
			"gdg...gdg",
			"gdgggggdg",
			"gddgggddg",
			"ggyygyygg",
			"sgggggggs",
			".ssgggss.",
			"..skkks..",
			"...sks...",
		},
		{
			".g.......g.",
			".gg.....gg.",
			".gdg...gdg.",
			".gdgggggdg.",
			".ggggggggg.",
			"ggddgggddgg",
			"gggykgkyggg",
			"sgggggggggs",
			".ssggsggss.",
			"..sssssss..",
			"...skkks...",
			"....sks....",
		},
	},
}

// drawPiece draws the largest picture or sprite that leaves room for the brackets.
func drawPiece(square widget.Square, side board.Side) {
	if square.Picture(pictures[side]) {
		return
	}
	fitting := sprites[side][0]
	for _, sprite := range sprites[side] {
		if len(sprite) <= square.Height && len(sprite[0]) <= square.Width-2 {
			fitting = sprite
		}
	}
	square.Sprite(square.Theme.Sides[side], fitting...)
}
