package msg

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Catalog holds messages by language and key.
type Catalog map[Lang]map[string]Message

// Message is a sentence with placeholders. One is its singular form, if it has one.
type Message struct {
	One   string `json:"one"`
	Other string `json:"other"`
}

// Load reads every LANG.yaml and TOPIC.LANG.yaml in fsys, at any depth.
func Load(fsys fs.FS) (Catalog, error) {
	catalog := Catalog{}
	err := fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".yaml" {
			return err
		}
		if err := catalog.loadFile(fsys, name); err != nil {
			return fmt.Errorf("catalog %s: %w", name, err)
		}
		return nil
	})
	return catalog, err
}

// MustLoad is [Load] for embedded catalogs, which tests keep valid.
func MustLoad(fsys fs.FS) Catalog {
	catalog, err := Load(fsys)
	if err != nil {
		panic(err)
	}
	return catalog
}

func (c Catalog) loadFile(fsys fs.FS, name string) error {
	stem := strings.TrimSuffix(path.Base(name), ".yaml")
	lang, err := ParseLang(stem[strings.LastIndex(stem, ".")+1:])
	if err != nil {
		return err
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil || len(document.Content) == 0 {
		return err
	}
	return addNode(c.messages(lang), "", document.Content[0])
}

func addNode(messages map[string]Message, key string, node *yaml.Node) error {
	if _, taken := messages[key]; taken {
		return fmt.Errorf("line %d: %s is defined twice", node.Line, key)
	}
	switch children := node.Content; {
	case node.Kind == yaml.ScalarNode:
		messages[key] = Message{Other: node.Value}
	case node.Kind != yaml.MappingNode:
		return fmt.Errorf("line %d: %s is neither a message nor a group", node.Line, key)
	case len(children) == 4 && children[0].Value == "one" && children[2].Value == "other":
		messages[key] = Message{One: children[1].Value, Other: children[3].Value}
	default:
		for i := 0; i < len(children); i += 2 {
			if err := addNode(messages, strings.TrimPrefix(key+"."+children[i].Value, "."), children[i+1]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c Catalog) messages(lang Lang) map[string]Message {
	if c[lang] == nil {
		c[lang] = map[string]Message{}
	}
	return c[lang]
}

// Merge copies other's messages into c, replacing those with the same key.
func (c Catalog) Merge(other Catalog) {
	for lang, messages := range other {
		maps.Copy(c.messages(lang), messages)
	}
}

// Subset returns the messages with these keys, in every language that has them.
func (c Catalog) Subset(keys []string) Catalog {
	subset := Catalog{}
	for lang, messages := range c {
		for _, key := range keys {
			if message, ok := messages[key]; ok {
				subset.messages(lang)[key] = message
			}
		}
	}
	return subset
}

type pluralMessage Message

// MarshalJSON writes a message with one form as a plain string.
func (m Message) MarshalJSON() ([]byte, error) {
	if m.One == "" {
		return json.Marshal(m.Other)
	}
	return json.Marshal(pluralMessage(m))
}

// UnmarshalJSON reads what [Message.MarshalJSON] writes.
func (m *Message) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &m.Other)
	}
	return json.Unmarshal(data, (*pluralMessage)(m))
}
