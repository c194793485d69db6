package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"
)

const maxBodyBytes = 1 << 20

// api declares operations. The OpenAPI document comes from their types.
type api struct {
	*Server
	huma huma.API
}

func (s *Server) mountAPI() {
	config := huma.DefaultConfig("Site audits", "1")
	config.Info.Description = "Audits of a site's robots.txt, ads.txt and sitemaps, with reports for the client."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"key": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{"key": {}}}
	if s.config.BaseURL != "" {
		config.Servers = []*huma.Server{{URL: strings.TrimRight(s.config.BaseURL, "/")}}
	}
	config.Transformers = []huma.Transformer{func(_ huma.Context, _ string, body any) (any, error) {
		if model, ok := body.(*huma.ErrorModel); ok {
			return explain(model), nil
		}
		return body, nil
	}}

	a := api{s, humagin.NewWithGroup(s.Engine, s.Group("", s.requireKey, forbidCaching), config)}
	a.declareAudits()
	a.declareReports()
	a.declareLinks()
	a.declareSchedules()
	a.declareBrands()
	a.declareSubscriptions()
	a.declareDeliveries()

	document := a.huma.OpenAPI()
	for _, schema := range document.Components.Schemas.Map() {
		loosen(schema)
	}
	loosen(document.Paths["/v1/samples"].Get.Responses["200"].Content["application/json"].Schema)
	delete(document.Components.Schemas.Map()["ErrorDetail"].Properties, "value")
	s.mountDocument("/openapi.json", func() ([]byte, error) { return json.Marshal(document) })
	s.mountDocument("/openapi-3.0.json", document.Downgrade)
}

func forbidCaching(c *gin.Context) { c.Header("Cache-Control", "no-store") }

// loosen lets an object have unknown fields, since a CRM sends its whole record
// and ours will grow. It also removes null, which we never send and Salesforce refuses.
func loosen(schema *huma.Schema) {
	schema.Nullable, schema.AdditionalProperties = false, nil
	for _, property := range schema.Properties {
		loosen(property)
	}
}

func (s *Server) mountDocument(path string, encode func() ([]byte, error)) {
	encode = sync.OnceValues(encode)
	s.GET(path, func(c *gin.Context) {
		if content, err := encode(); err != nil {
			refuse(c, s.problemOf(c.Request.Context(), err))
		} else {
			c.Data(http.StatusOK, "application/json", content)
		}
	})
}

// route starts an operation, from a pattern such as "GET /v1/audits/{id}".
func route(pattern, id, summary string, options ...func(*huma.Operation)) huma.Operation {
	method, path, _ := strings.Cut(pattern, " ")
	operation := huma.Operation{
		Method: method, Path: path, OperationID: id, Summary: summary, Tags: []string{strings.Split(path, "/")[2]},
		MaxBodyBytes: maxBodyBytes, BodyReadTimeout: transferTimeout,
	}
	for _, option := range options {
		option(&operation)
	}
	return operation
}

func answers(status int) func(*huma.Operation) {
	return func(operation *huma.Operation) { operation.DefaultStatus = status }
}

// alsoAnswers documents a response that huma cannot tell from the handler's type.
func alsoAnswers(status int, mediaType string, schema *huma.Schema) func(*huma.Operation) {
	return func(operation *huma.Operation) {
		operation.Responses = map[string]*huma.Response{
			strconv.Itoa(status): {Description: http.StatusText(status), Content: map[string]*huma.MediaType{mediaType: {Schema: schema}}},
			"default": {Description: "Error", Content: map[string]*huma.MediaType{
				"application/problem+json": {Schema: &huma.Schema{Ref: "#/components/schemas/ErrorModel"}},
			}},
		}
	}
}

// declare adds an operation, whose handler returns the service's own errors.
func declare[In, Out any](a api, operation huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	huma.Register(a.huma, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, a.problemOf(ctx, err)
		}
		return out, nil
	})
}

// reply is a response with a JSON body and nothing else.
type reply[T any] struct{ Body T }

type noContent struct{}

// ByID names the resource in a path. Like the other embedded inputs it is exported, for huma to see it.
type ByID struct {
	ID string `path:"id"`
}

func convert[From, To any](list []From, each func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = each(item)
	}
	return converted
}
