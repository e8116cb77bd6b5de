package lang

import (
	"os"
	"regexp"
	"strings"

	"bergerie/ui/internal/text"
)

// Locale is what the environment says. Its zero value is English, in Unicode and in colour.
type Locale struct {
	Language string // en or fr
	Charset  text.Charset
	NoColor  bool
}

// FromEnvironment returns the user's locale.
func FromEnvironment() Locale { return readLocale(os.Getenv) }

func readLocale(getenv func(string) string) Locale {
	setting := func(category string) string {
		for _, name := range []string{"LC_ALL", category, "LANG"} {
			if value := getenv(name); value != "" {
				return strings.ToLower(value)
			}
		}
		return ""
	}
	l := Locale{
		Language: language(setting("LC_MESSAGES"), strings.ToLower(getenv("LANGUAGE"))),
		Charset:  charset(setting("LC_CTYPE"), getenv("TERM")),
		NoColor:  getenv("NO_COLOR") != "",
	}
	// This is how users tell programs that their terminal is so set. The locale does not tell: most are not.
	if l.Charset == text.Unicode && getenv("RUNEWIDTH_EASTASIAN") == "1" {
		l.Charset = text.EastAsian
	}
	return l
}

// language follows gettext: a list of preferences, if there is one, takes the place of any locale but C.
func language(locale, preferences string) string {
	if preferences == "" || locale == "" || locale == "c" || locale == "posix" {
		preferences = locale
	}
	for _, name := range strings.Split(preferences, ":") {
		switch name[:strings.IndexAny(name+"_", "_.@-")] {
		case "fr":
			return "fr"
		case "en", "c", "posix":
			return "en"
		}
	}
	return "en"
}

var (
	oldTerminal  = regexp.MustCompile(`^(vt\d|sun|dtterm$)`)
	linuxConsole = regexp.MustCompile(`(^|\.)linux`)
)

func charset(locale, terminal string) text.Charset {
	_, codeset, _ := strings.Cut(strings.ReplaceAll(locale, "-", ""), ".")
	codeset, _, _ = strings.Cut(codeset, "@")
	// With no locale at all, as in a container, today's terminals still take UTF-8.
	unicode := codeset == "utf8" || locale == "utf-8" || impliesUTF8(locale) || locale == "" && !oldTerminal.MatchString(terminal)
	switch {
	case unicode && linuxConsole.MatchString(terminal):
		return text.Console
	case unicode:
		return text.Unicode
	case codeset == "iso88591" || codeset == "iso885915":
		return text.Latin1
	}
	return text.ASCII
}
