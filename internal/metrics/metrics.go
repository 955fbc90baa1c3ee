// Package metrics counts what the bot does, for Prometheus and for /readyz.
package metrics

import (
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Outcome is how a request ended.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	// Refused requests had bad input or lacked a right.
	Refused Outcome = "refused"
	// Limited requests were past their user's rate, and Busy ones past the bot's.
	Limited Outcome = "limited"
	Busy    Outcome = "busy"
	// Failed requests met a bug or a broken database.
	Failed Outcome = "failed"
	// Repeated requests had been answered before.
	Repeated Outcome = "repeated"
)

// Metrics is one process's counters.
type Metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	duration  prometheus.Histogram
	verdicts  *prometheus.CounterVec
	judging   prometheus.Histogram
	lost      *prometheus.CounterVec
	retries   *prometheus.CounterVec
	connects  *prometheus.CounterVec
	connected *prometheus.GaugeVec

	mu sync.Mutex
	up map[string]bool
}

// New returns counters at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &Metrics{
		registry: registry,
		requests: counter("moobot_requests_total", "Requests, by command and outcome.", "command", "outcome"),
		verdicts: counter("moobot_verdicts_total", "Submissions judged, by verdict.", "verdict"),
		lost:     counter("moobot_replies_lost_total", "Replies that may not have arrived and were not safe to send again.", "platform"),
		retries:  counter("moobot_retries_total", "Platform calls that were sent again.", "platform"),
		connects: counter("moobot_connections_total", "Connections made to a platform.", "platform"),
		connected: factory.NewGaugeVec(prometheus.GaugeOpts{
			Name: "moobot_connected", Help: "1 while a platform is connected.",
		}, []string{"platform"}),
		duration: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "moobot_request_seconds", Help: "Time taken to work out a reply.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}),
		judging: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "moobot_judge_seconds", Help: "Time taken to judge a submission.",
			Buckets: prometheus.ExponentialBuckets(0.25, 2, 11),
		}),
		up: map[string]bool{},
	}
}

// Handler serves the counters.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Request counts a request.
func (m *Metrics) Request(command string, outcome Outcome, took time.Duration) {
	m.requests.WithLabelValues(command, string(outcome)).Inc()
	m.duration.Observe(took.Seconds())
}

// Verdict counts a submission that has been judged.
func (m *Metrics) Verdict(verdict string, took time.Duration) {
	m.verdicts.WithLabelValues(verdict).Inc()
	m.judging.Observe(took.Seconds())
}

// Platform returns the counters of one platform.
func (m *Metrics) Platform(name string) Platform {
	p := Platform{metrics: m, name: name, Lost: m.lost.WithLabelValues(name), Retries: m.retries.WithLabelValues(name)}
	p.SetConnected(false)
	return p
}

// Connected reports whether a platform is connected now.
func (m *Metrics) Connected(platform string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.up[platform]
}

// Platform is the counters of one platform.
type Platform struct {
	Lost, Retries prometheus.Counter

	metrics *Metrics
	name    string
}

// SetConnected records that a connection was made or has ended.
func (p Platform) SetConnected(up bool) {
	m := p.metrics
	m.mu.Lock()
	defer m.mu.Unlock()
	m.up[p.name] = up
	if up {
		m.connects.WithLabelValues(p.name).Inc()
		m.connected.WithLabelValues(p.name).Set(1)
	} else {
		m.connected.WithLabelValues(p.name).Set(0)
	}
}
