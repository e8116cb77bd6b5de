package save

import (
	"strings"

	"bergerie/board"
	"bergerie/board/robots"
)

var (
	accents = strings.NewReplacer(
		"à", "a", "â", "a", "ç", "c", "é", "e", "è", "e", "ê", "e", "ë", "e", "î", "i", "ï", "i", "ô", "o", "ù", "u", "û", "u", "ü", "u",
		"\u0300", "", "\u0301", "", "\u0302", "", "\u0308", "", "\u0327", "",
	)
	shapeSynonyms = map[string]string{"clos": "closed", "torique": "torus"}
)

// foldWord drops the letter case and the accents, which make no difference in a scenario.
func foldWord(word string) string { return accents.Replace(strings.ToLower(word)) }

// nameList is a detail of an error: the names that would have been understood, in each language.
type nameList struct{ english, french []string }

func (n *nameList) add(english, french string) {
	if french == "" {
		french = english
	}
	n.english = append(n.english, english)
	n.french = append(n.french, french)
}

func (n *nameList) Error() string  { return strings.Join(n.english, ", ") }
func (n *nameList) French() string { return strings.Join(n.french, ", ") }

func newRobot(word string) (robots.Robot, error) {
	// Nearly every line has a name as it is registered, and folding them all is slow.
	for _, kind := range robots.Kinds() {
		if word == kind.Name {
			return kind.New(), nil
		}
	}
	names := &nameList{}
	for _, kind := range robots.Kinds() {
		if word == foldWord(kind.Name) || word == foldWord(kind.French) {
			return kind.New(), nil
		}
		names.add(kind.Name, kind.French)
	}
	return nil, errKind.With(board.Excerpt(word), names)
}

func findShape(word string) (robots.Shape, error) {
	shapes := robots.Shapes()
	others, last := &nameList{}, &nameList{}
	for i, shape := range shapes {
		if word != "" && (word == foldWord(shape.Name) || word == foldWord(shape.French) || shapeSynonyms[word] == shape.Name) {
			return shape, nil
		}
		if i < len(shapes)-1 {
			others.add(shape.Name, shape.French)
		} else {
			last.add(shape.Name, shape.French)
		}
	}
	return robots.Shape{}, errWorld.With(board.Excerpt(word), others, last)
}
