package server

import (
	"context"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/audit/audit/internal/server/web"
)

const readyTimeout = 3 * time.Second

var getOrHead = []string{http.MethodGet, http.MethodHead}

func (s *Server) mountOperations() {
	ok := func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"status": "ok"}) }
	s.Match(getOrHead, "/healthz", ok)
	s.Match(getOrHead, "/readyz", s.requireDatabase, ok)
	s.GET("/metrics", s.requireKeyFromAfar, gin.WrapH(promhttp.HandlerFor(s.service.Metrics(), promhttp.HandlerOpts{})))
}

func (s *Server) databaseAnswers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	return s.service.Ready(ctx) == nil
}

func (s *Server) requireDatabase(c *gin.Context) {
	if !s.databaseAnswers(c.Request.Context()) {
		refuse(c, databaseDown())
	}
}

// requireKeyFromAfar lets this machine in without a key, but not what a proxy on it passes on.
func (s *Server) requireKeyFromAfar(c *gin.Context) {
	if !s.config.Loopback || !web.IsDirect(c.Request) {
		s.requireKey(c)
	}
}
