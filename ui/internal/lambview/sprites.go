package lambview

import (
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/widget"
)

var glyphs = [2]rune{lamb.Lamb: '@', lamb.Wolves: 'W'}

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
			".www.",
			"wwwww",
			"pktkp",
			"wtttw",
			"wwpww",
			".w.w.",
		},
		{
			"..www..",
			".wwwww.",
			"pwtttwp",
			".tktkt.",
			"wwtttww",
			"wwtptww",
			".wwwww.",
			".k...k.",
		},
		{
			".........",
			".....ww..",
			"....wwww.",
			".ww.ptktt",
			"wwwwwtttp",
			"wwwwwwtt.",
			"wwwwwww..",
			".wsswsw..",
			".t.t.tt..",
			".k.k.kk..",
		},
		{
			"...........",
			".......ww..",
			"......wwww.",
			".....ppwttt",
			".ww.ww.tktt",
			"wwwwwwwtttp",
			"wwswwwwwtt.",
			"wwwwwswww..",
			".wswwwww...",
			"..wwswww...",
			"..t.t.t.t..",
			"..k.k.k.k..",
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
