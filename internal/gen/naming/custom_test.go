package naming_test

import (
	"go/token"
	"math/rand/v2"
	"testing"

	"github.com/featherkube/kubernetes/internal/gen/naming"
)

func TestCustomField(t *testing.T) {
	for key, want := range map[string]string{
		"proxyURL": "ProxyURL", "proxyUrl": "ProxyUrl", "jwks_uri": "Jwks_uri", "args": "Args", "größe": "Größe",
		"Name": "Name_", "elem": "Elem_", "ID": "ID__", "toOutput": "ToOutput_",
		"max-age": "Max_Age", "hugepages-1Gi": "Hugepages__1Gi", "max.age": "MaxAge_30E9", "2fa": "X2fa_4689",
	} {
		if got := naming.CustomField(key); got != want {
			t.Errorf("%q gives %s, want %s", key, got, want)
		}
	}
}

func TestKeysNeverShareAName(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aAbB1_-.$éÉß名")
	keys := map[string]string{}
	for range 20_000 {
		runes := make([]rune, 1+random.IntN(4))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		key := string(runes)
		name := naming.CustomField(key)
		if !token.IsIdentifier(name) || !token.IsExported(name) {
			t.Fatalf("%q gives %q, which is no exported name", key, name)
		}
		// Codes are short, so two of them can be equal. The reader refuses such siblings.
		if other, ok := keys[name]; ok && other != key && name != naming.Coded(naming.Exported(key), key) {
			t.Fatalf("%q and %q both give %s", key, other, name)
		}
		keys[name] = key
	}
}

func TestConstant(t *testing.T) {
	for value, want := range map[string]string{
		"Always": "Always", "always": "_always", "DNS-01": "_DNS_01", "=~": "_EqualTilde", "": "_Empty", "-1": "_Minus1",
	} {
		if got := naming.Constant(value); got != want {
			t.Errorf("%q gives %s, want %s", value, got, want)
		}
	}
}
