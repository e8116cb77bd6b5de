package lang

import "bergerie/board"

// For returns the catalogue of a language: fr, or else English. French keeps to the
// letters of Latin-1, so it does without the ligature of oe.
func For(language string) Catalogue {
	if language != "fr" {
		return Catalogue{}
	}
	messages := map[board.Message]string{}
	for _, part := range []map[board.Message]string{
		frenchShell, frenchBoards, frenchGames, frenchPlayer, frenchCoach, frenchSimulations, frenchFiles, frenchCommands, frenchHelp,
		frenchClass, frenchKit, frenchStandings, frenchFriends,
	} {
		for text, translation := range part {
			messages[text] = translation
		}
	}
	return Catalogue{messages: messages, isFrench: true}
}
