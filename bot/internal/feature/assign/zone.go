package assign

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/zone"
	"moobot/solver"
)

// zoneArgs are a time zone, and the order that waits for it.
type zoneArgs struct {
	Zone     string     `arg:"zone"`
	Verb     route.Verb `arg:"do"`
	Number   string     `arg:"number"`
	Problems string     `arg:"problems"`
}

// askZone keeps what was typed, and goes on with it once the zone is known.
func askZone(ctx context.Context, c dispatch.Call, o route.Order) chat.Reply {
	c = c.For(ctx, false)
	reply := c.Reply(solver.Say("assign.zone.ask"))
	reply.Private = true
	reply.Refused = true
	waiting := zoneArgs{Verb: o.Verb, Number: o.Number, Problems: typed(o)}
	field := chat.Field{Name: "zone", Label: c.Plain(solver.Say("assign.zone.label")), Example: "Asia/Seoul"}
	reply.Form = c.Form(ctx, zoneRoute.To(waiting), field)
	if reply.Form != nil {
		reply.Form.Title = c.Plain(solver.Say("assign.zone.title"))
	}
	seoul := waiting
	seoul.Zone = "Seoul"
	reply.Blocks = chat.WithButtons(reply.Blocks, c.Button(ctx, solver.Literal("Asia/Seoul"), zoneRoute.To(seoul)), typeZoneButton(ctx, c, waiting))
	return reply
}

// typeZoneButton names no zone, and so is answered with the form.
func typeZoneButton(ctx context.Context, c dispatch.Call, waiting zoneArgs) chat.Buttons {
	waiting.Zone = ""
	return c.FormButton(ctx, solver.Say("assign.zone.type"), zoneRoute.To(waiting))
}

func (f Feature) setZone(ctx context.Context, c dispatch.Call, args zoneArgs) (chat.Reply, error) {
	if err := c.RequireOrganiser(ctx); err != nil {
		return chat.Reply{}, err
	}
	waiting := route.Order{Verb: args.Verb, Number: args.Number, Problems: args.Problems}
	if args.Zone == "" {
		return f.carryOut(ctx, c, waiting)
	}
	location, known := zone.Find(args.Zone)
	if !known {
		return chat.Reply{}, c.RefuseWith(func(c dispatch.Call) []chat.Block {
			unknown := solver.Say("settings.error.time_zone").With("found", solver.Clip(args.Zone, 40))
			return chat.WithButtons(c.Paragraphs(unknown), typeZoneButton(ctx, c, args))
		})
	}
	if err := f.Groups.SetTimeZone(ctx, c.Space, location); err != nil {
		return chat.Reply{}, err
	}
	return f.carryOut(ctx, c, waiting)
}
