package lesson

import (
	"bergerie/board"
	"bergerie/board/lamb"
)

const wholeGameTask board.Message = "A whole game against the best lamb. Advance the line; then two inwards, one ahead, the rear, one ahead, mend, finish. A losing move is taken back."

var lessons = []Lesson{
	{ID: "rules", Title: "The rules", Steps: []Step{
		{
			Position: "8x8:b4,d4,f4,g5:e5:lamb", Side: lamb.Lamb, PlaysOut: true,
			Task:  "You are the lamb. It steps diagonally, any way, and wins on the top row. Click a dot, or press 7 or 9.",
			Aim:   "Go on to the top row. Click a dot, or press 7 or 9.",
			Moral: "Wolves only move down. Once the lamb is past them, nothing can stop it.",
		},
		{
			Position: "8x8:b4,d4,f4,g5:h4:wolves", Side: lamb.Wolves,
			Line: "f4-g3",
			Task: "Now you are the wolves, and move one at a time. They win when the lamb cannot move.",
			Cues: []board.Message{
				"Its last free square is g3. Click it, or pick a wolf with o and press 3.",
			},
			Moral: "Nothing is taken or jumped. To win, the wolves must never let the lamb by.",
		},
	}},
	{ID: "advance", Title: "Advancing the line", Steps: []Step{
		{
			Position: "8x8:b8,d8,f8,h8:e1:lamb", Side: lamb.Wolves,
			Line: "e1-d2 h8-g7 d2-e3 f8-e7 e3-d4 d8-c7 d4-c5 b8-a7",
			Task: "Four wolves in a row are a wall. Move it down without a gap.",
			Cues: []board.Message{
				"Start with the wolf on the edge, h8.",
				"Its neighbour steps the same way.",
				"And the next.",
				"The last one makes the line whole.",
			},
			Moral: "Each wolf left a square that its neighbours still guard, so there was never a gap. Every game starts with these four moves.",
		},
		{
			Position: "8x8:b6,d6,e5,g5:c3:lamb", Side: lamb.Wolves,
			Line: "c3-d4 d6-c5 d4-e3 b6-a5",
			Task: "Two and two: the advance is half done. Finish it, however near the lamb is.",
			Cues: []board.Message{
				"d6 steps the way that the others went, to the left.",
				"The last one makes the line whole.",
			},
			Moral: "Whenever the wolves stand two and two like that, finish the advance.",
		},
	}},
	{ID: "two-rows", Title: "Down two rows", Steps: []Step{
		{
			Position: "8x8:a7,c7,e7,g7:c3:lamb", Side: lamb.Wolves,
			Line: "c3-d4 g7-f6 d4-e3 c7-d6 e3-f4 f6-g5 f4-e3 a7-b6",
			Task: "From now on the lamb can get in the way of that advance before it is done. Go down two rows at once.",
			Cues: []board.Message{
				"c7 and g7 will step inwards. The lamb is on the left, files a to d, so start on the right: g7.",
				"Bring c7 up beside it.",
				"Send f6 ahead. With d6 holding the middle, it goes outwards, to g5.",
				"Bring up the rear: a7.",
			},
			Moral: "Two step inwards, one goes ahead, and the rear follows. That is half of it.",
		},
		{
			Position: "8x8:e7,b6,d6,g5:e3:lamb", Side: lamb.Wolves,
			Line: "e3-d4 d6-e5 d4-c5 e7-d6 c5-d4 d6-c5 d4-e3 b6-a5",
			Task: "Now make the line whole again, on row 5.",
			Cues: []board.Message{
				"Send d6 ahead too, beside g5.",
				"Mend the line: e7 fills the hole.",
				"Two and two: finish the advance.",
				"The last one makes the line whole.",
			},
			Moral: "It is the same line as on row 7, so the same eight moves serve again.",
		},
		{
			Position: "8x8:a5,c5,e5,g5:e3:lamb", Side: lamb.Wolves,
			Line: "e3-d2 g5-f4 d2-e1 c5-d4 e1-d2 f4-g3 d2-c1 a5-b4 c1-d2 d4-e3 d2-c3 e5-d4 c3-d2 d4-c3 d2-e1 b4-a3",
			Task: "Now the same eight moves, with less help.",
			Cues: []board.Message{
				"Step inwards, away from the lamb.",
				"Step inwards with the other.",
				"Send a wolf ahead, outwards.",
				"Bring up the rear, from the edge.",
				"Send a second wolf ahead.",
				"Mend the line.",
				"Finish the advance.",
				"The last one makes the line whole.",
			},
			Moral: "Those are the usual moves. The lamb can upset them in a few ways only, which come next.",
		},
	}},
	{ID: "right", Title: "The lamb on the right", Steps: []Step{
		{
			Position: "8x8:a7,c7,e7,g7:e3:lamb", Side: lamb.Wolves,
			Line: "e3-f4 c7-d6 f4-e5 g7-f6",
			Task: "This time the lamb comes up on the right, files e to h.",
			Cues: []board.Message{
				"Start away from it: c7 goes inwards first. Do so too if the lamb is over three rows below.",
				"Now g7.",
			},
			Moral: "You are back among the usual moves: next, f6 goes ahead.",
		},
		{
			Position: "8x8:a7,c7,e7,g7:e3:lamb", Side: lamb.Wolves,
			Line: "e3-f4 c7-d6 f4-g5 e7-f6 g5-f4 f6-g5 f4-e5 g7-f6 e5-f4 f6-e5 f4-e3 a7-b6",
			Task: "Now it presses on along the edge.",
			Cues: []board.Message{
				"The lamb is on the right: which wolf starts?",
				"With the lamb on g5, g7 stays on guard, and e7 takes f6.",
				"Send f6 ahead, as usual.",
				"Bring up the rear: g7.",
				"Send f6 ahead again, beside g5.",
				"Mend the line with the last wolf.",
			},
			Moral: "Two and two again. Every way that the lamb tries ends in this shape.",
		},
	}},
	{ID: "left", Title: "The lamb on the left", Steps: []Step{
		{
			Position: "8x8:a7,c7,e7,g7:c5:lamb", Side: lamb.Wolves,
			Line: "c5-d6 g7-f6 d6-c5 a7-b6 c5-d4 f6-e5 d4-c5 c7-d6 c5-d4 e7-f6 d4-e3 f6-g5",
			Task: "The lamb comes right up to the line on the left, and stays on that side.",
			Cues: []board.Message{
				"Start on the side away from the lamb.",
				"The lamb is still on the left, so c7 stays on guard, and a7 takes b6.",
				"Send f6 ahead. With no wolf beside it on the left, it goes to the middle, e5.",
				"Bring up the rear: c7, inwards.",
				"Bring up the last wolf.",
				"Mend the line: two and two.",
			},
			Moral: "The wolf straight above the lamb stays on guard, and its neighbour steps between them.",
		},
		{
			Position: "8x8:c7,e7,b6,e5:d4:lamb", Side: lamb.Wolves,
			Line: "d4-e3 e7-f6 e3-f4 f6-g5 f4-e3 c7-d6",
			Task: "The same, but the lamb doubles back, to run round on the right.",
			Cues: []board.Message{
				"It is under your wolf on e5. Cover the right first, with e7.",
				"Send f6 ahead, to shut the right.",
				"Mend the line with the last wolf.",
			},
			Moral: "When the lamb heads for the open side, cover that side first.",
		},
	}},
	{ID: "last-rows", Title: "The middle and the last rows", Steps: []Step{
		{
			Position: "8x8:a7,e7,d6,g5:f4:lamb", Side: lamb.Wolves,
			Line: "f4-e5 e7-f6 e5-d4 f6-e5 d4-c5 a7-b6",
			Task: "You have sent a wolf ahead, and the lamb slips into the middle.",
			Cues: []board.Message{
				"It threatens f6. Take that square.",
				"Send f6 ahead, beside g5.",
				"Mend the line with the last wolf.",
			},
			Moral: "That was the last way to meet the lamb.",
		},
		{
			Position: "8x8:b6,c5,e5,g5:b4:lamb", Side: lamb.Wolves,
			Line:  "b4-a5 c5-b4",
			Task:  "The lamb takes the square that would finish your advance. Make it pay.",
			Moral: "Against the edge, two wolves are enough.",
		},
		{
			Position: "8x8:a3,c3,e3,g3:e1:lamb", Side: lamb.Wolves, PlaysOut: true,
			Line:  "e1-d2",
			Task:  "The line is on row 3. The same moves now run the lamb out of room. Trap it: any move that keeps the win will do.",
			Moral: "That is the whole method.",
		},
	}},
	{ID: "gap", Title: "Gaps and races", Steps: []Step{
		{
			Position: "8x8:b6,f6,h6,c5:d4:lamb", Side: lamb.Lamb, PlaysOut: true,
			Task:  "You are the lamb. These wolves have broken their line. Find the gap, and run to the top.",
			Moral: "A wolf that is level with you, or below, can never stop you.",
		},
		{
			Position: "8x8:b8,e7,g7,d6:d4:lamb", Side: lamb.Lamb, PlaysOut: true,
			Task:  "Only one side is weak. Count the wolves that can still reach each.",
			Moral: "It takes two wolves to bar the way. On the left there was only one, so it could not.",
		},
		{
			Position: "8x8:d8,b6,d6,e3:d4:lamb", Side: lamb.Lamb, PlaysOut: true,
			Task:  "A race: each step of yours gives the wolves one move. Take the way that none of them reaches in time.",
			Moral: "Count your steps to a square, and the nearest wolf's. In a race, never step back.",
		},
	}},
	{ID: "trap", Title: "Setting a trap", Steps: []Step{
		{
			Position: "8x8:b8,c7,e7,g7:c5:lamb", Side: lamb.Lamb, PlaysOut: true,
			Line: "c5-d4 c7-d6",
			Task: "Perfect wolves win here. So give them as many ways to go wrong as you can.",
			Cues: []board.Message{
				"Step back to d4: from there you can run either way.",
				"The wolf on d6 came out too soon. Get through.",
			},
			Moral: "Most of the wolves' moves lost there. Wait near the middle, and go as soon as one leaves its post.",
		},
		{
			Position: "8x8:g7,b6,d6,f6:f4:lamb", Side: lamb.Lamb, PlaysOut: true,
			Line: "f4-e3 d6-c5",
			Task: "Do it again: keep both sides open to you.",
			Cues: []board.Message{
				"Step back, towards the middle.",
				"The wolves have slipped. Get through.",
			},
			Moral: "A lost game is not over. In a real one, h shows the best trap.",
		},
	}},
	{ID: WholeGame, Title: "Beat level 5", Steps: []Step{
		{
			Position: "8x8:b8,d8,f8,h8:e1:lamb", Side: lamb.Wolves, PlaysOut: true,
			Task: wholeGameTask, Aim: wholeGameTask,
			Moral: "No lamb can beat this method. Now win a real game, where a mistake stays made.",
		},
	}},
}
