package server

import (
	"context"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/audit/audit/internal/service"
)

// caller is who made a request to the API, and at which address.
type caller struct{ keyID, baseURL string }

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	found, _ := ctx.Value(callerKey{}).(caller)
	return found
}

// requireKey holds on loopback too. A browser never sends a bearer key by
// itself, so no other site's page can drive the API.
func (s *Server) requireKey(c *gin.Context) {
	ctx := c.Request.Context()
	scheme, secret, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		refuse(c, unauthorized("send a key in the header \"Authorization: Bearer KEY\""))
		return
	}
	key, err := s.service.CheckKey(ctx, secret)
	if err == nil {
		c.Request = c.Request.WithContext(context.WithValue(ctx, callerKey{}, caller{key.ID, service.BaseURLOf(c.Request)}))
		err = s.keyRate.Allow(key.ID)
	}
	if err != nil {
		refuse(c, s.problemOf(ctx, err))
	}
}
