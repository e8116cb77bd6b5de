package lang

import (
	"regexp"
	"strings"
)

// These lists are from glibc's SUPPORTED and locale.alias. They do not grow, since a new locale is always in UTF-8.
const (
	// olderLanguages had locales before UTF-8, whose plain names still stand for the older encodings.
	olderLanguages = `aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu id is it iw ja ka kk kl ko
	ku kw lg lt lv mg mi mk ms mt nb nl nn no oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu`
	// newerLocales came to those languages since.
	newerLocales = `aa_er aa_er@saaho aa_et ar_in ar_ss be_by@latin ca_es@valencia en_ag en_il en_in en_ng en_zm es_cu nl_aw om_et so_et
	sq_mk uz_uz@cyrillic eo syr`
)

var languageAndCountry = regexp.MustCompile(`^([a-z]{2,3})_[a-z]{2}(@\w+)?$`)

// impliesUTF8 reports whether a locale's name, in lower case, stands for UTF-8 without saying so, as en_IN does.
func impliesUTF8(locale string) bool {
	parts := languageAndCountry.FindStringSubmatch(locale)
	return isAmong(locale, newerLocales) || parts != nil && !isAmong(parts[1], olderLanguages)
}

func isAmong(word, words string) bool {
	for _, other := range strings.Fields(words) {
		if other == word {
			return true
		}
	}
	return false
}
