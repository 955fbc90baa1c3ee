// Echobot is the load benchmark's baseline: the least that a bot on discordgo or
// slack-go can do, which is to send each command's text back.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"moobot/internal/chat/transport"
)

func main() {
	if origin, err := url.Parse(os.Getenv("DISCORD_API_URL")); err == nil && origin.Host != "" {
		log.Fatal(echoOnDiscord(origin))
	}
	if origin := os.Getenv("SLACK_API_URL"); origin != "" {
		log.Fatal(echoOnSlack(origin))
	}
}

func echoOnDiscord(origin *url.URL) error {
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	pool := transport.NewPool()
	session.Client.Transport = transport.RoundTripFunc(func(r *http.Request) (*http.Response, error) {
		r = r.Clone(r.Context())
		r.URL.Scheme, r.URL.Host = origin.Scheme, origin.Host
		return pool.RoundTrip(r)
	})
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		_ = s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{Content: i.ApplicationCommandData().Options[0].StringValue()},
		})
	})
	if err := session.Open(); err != nil {
		return err
	}
	korean := map[discordgo.Locale]string{discordgo.Korean: "메아리"}
	if _, err := session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", []*discordgo.ApplicationCommand{{
		Name: "shell", Description: "Echo", NameLocalizations: &korean, DescriptionLocalizations: &korean,
		Options: []*discordgo.ApplicationCommandOption{{
			Type: discordgo.ApplicationCommandOptionString, Name: "input", Description: "Text", NameLocalizations: korean, DescriptionLocalizations: korean,
		}},
	}}); err != nil {
		return err
	}
	select {}
}

func echoOnSlack(origin string) error {
	client := &http.Client{Transport: transport.NewPool()}
	socket := socketmode.New(slack.New(os.Getenv("SLACK_BOT_TOKEN"),
		slack.OptionAppLevelToken(os.Getenv("SLACK_APP_TOKEN")), slack.OptionAPIURL(origin+"/api/")))
	handler := socketmode.NewSocketmodeHandler(socket)
	handler.HandleDefault(func(event *socketmode.Event, _ *socketmode.Client) {
		if command, ok := event.Data.(slack.SlashCommand); ok {
			_ = socket.Ack(*event.Request)
			_ = slack.PostWebhookCustomHTTP(command.ResponseURL, client, &slack.WebhookMessage{Text: command.Text, ResponseType: slack.ResponseTypeInChannel})
		}
	})
	return handler.RunEventLoop()
}
