package lang

import "bergerie/board"

var frenchArena = map[board.Message]string{
	"%v (in the C++ kit: x_final = %d, y_final = %d)":                                                          "%v (dans le kit C++ : x_final = %d, y_final = %d)",
	"%v (in the C++ kit: ia did not fill in deplacement)":                                                      "%v (dans le kit C++ : ia n'a pas rempli deplacement)",
	"%v (in the C++ kit: x_final and y_final are -1, as before ia was called)":                                 "%v (dans le kit C++ : x_final et y_final valent -1, comme avant l'appel de ia)",
	"%v (in the C++ kit: x_final = %d, y_final = %d, but neither x_initial, y_initial nor unite gives a unit)": "%v (dans le kit C++ : x_final = %d, y_final = %d, mais ni x_initial, y_initial ni unite ne désignent une unité)",
}
