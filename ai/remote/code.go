package remote

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base32"
	"math/big"
	"strings"
	"time"
	"unicode"

	"bergerie/board"
)

// ErrCode is the reason why a text is not a code.
const ErrCode board.Message = "%q is not a code: it has 16 letters and digits, in four groups. Copy the whole line that your friend's screen shows"

const errWrongCode board.Message = "the code is not that of the game at this address: copy it again, or ask your friend for a new line"

// codeBytes are the 80 bits of a code. Its alphabet is Crockford's, which has no two signs that look alike.
const codeBytes = 10

var (
	codeEncoding = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
	lookAlikes   = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

func newCode() (string, error) {
	secret := make([]byte, codeBytes)
	if _, err := rand.Read(secret); err != nil {
		return "", err
	}
	return inGroups(codeEncoding.EncodeToString(secret)), nil
}

func inGroups(signs string) string {
	return strings.Join([]string{signs[:4], signs[4:8], signs[8:12], signs[12:]}, "-")
}

// parseCode returns a code in its standard spelling, whatever its case, its dashes and its spaces.
func parseCode(text string) (string, error) {
	signs := lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text))
	if secret, err := codeEncoding.DecodeString(signs); err != nil || len(secret) != codeBytes {
		return "", ErrCode.With(board.Excerpt(text))
	}
	return inGroups(signs), nil
}

// tlsConfig returns the settings of either end. Both hold the one key that the code gives, and each accepts no other.
func tlsConfig(code string) (*tls.Config, error) {
	seed := sha256.Sum256([]byte("bergerie link " + code))
	key := ed25519.NewKeyFromSeed(seed[:])
	// A certificate only carries the key: neither its names nor its dates are looked at.
	template := &x509.Certificate{SerialNumber: big.NewInt(1), NotBefore: time.Unix(0, 0), NotAfter: time.Unix(1<<31-1, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		// No authority vouches for the key. TLS still has the peer prove that it holds the one that it shows.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !key.Public().(ed25519.PublicKey).Equal(state.PeerCertificates[0].PublicKey) {
				return errWrongCode
			}
			return nil
		},
	}, nil
}
