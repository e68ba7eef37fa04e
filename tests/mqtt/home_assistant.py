"""Real Home Assistant finds the console and drives it, through real Mosquitto. Run by scripts/check-mqtt."""
import asyncio
import json
import logging
import re
import threading
import unittest
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader, setup
from homeassistant.components import device_automation
from homeassistant.helpers import device_registry, entity_registry
from homeassistant.util import yaml

from support import (BUTTONS, LIGHTS, PATIENCE, Broker, Case, Console, Listener, bring_up_loopback, until,
                     until_equal)

PLAIN = 'broker = "127.0.0.1:1883"'
GAMES = [
    "simon", "memory_blink", "nback", "span", "party", "today", "calm", "brainstation", "mindzone", "arcade", "quick",
    "challenge",
]
ENTITIES = {
    "sensor.{}_game", "sensor.{}_score", "sensor.{}_refusal", "event.{}_start", "event.{}_result", "notify.{}_screen",
    *(f"light.{{}}_{light}" for light in LIGHTS),
    *(f"button.{{}}_press_{button}" for button in BUTTONS),
    *(f"button.{{}}_start_{game}" for game in GAMES),
}


def setUpModule():
    bring_up_loopback()


def entities_of(name):
    return {entity.format(name) for entity in ENTITIES}


class HomeAssistant:
    """Home Assistant on a thread of its own, with the MQTT integration set up as its dialog would."""

    def __init__(self, case):
        self.complaints = []
        self.events = []
        handler = logging.Handler(logging.WARNING)
        handler.emit = lambda record: self.complaints.append(record.getMessage())
        # That component rightly says that the namespace has no network.
        handler.addFilter(lambda record: not record.name.startswith("homeassistant.components.network"))
        for name in ["homeassistant.components", "homeassistant.helpers"]:
            logging.getLogger(name).addHandler(handler)
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.wait(self.start(case.new_folder()))
        case.addCleanup(lambda: self.wait(self.hass.async_stop()))

    def wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(2 * PATIENCE)

    async def start(self, folder):
        (folder / "configuration.yaml").touch()
        self.hass = hass = core.HomeAssistant(str(folder))
        hass.config.skip_pip = True
        loader.async_setup(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, {})
        await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        form = await hass.config_entries.flow.async_init("mqtt", context={"source": "user"})
        settings = {"broker": "127.0.0.1", "other_settings": {"set_client_cert": False, "set_ca_cert": "off"}}
        await hass.config_entries.flow.async_configure(form["flow_id"], settings)
        hass.bus.async_listen("test", core.callback(lambda event: self.events.append(event.data["what"])))
        await hass.async_start()

    def state(self, entity):
        state = self.hass.states.get(entity)
        return state and state.state

    def attribute(self, entity, name):
        return self.hass.states.get(entity).attributes.get(name)

    def wait_for(self, entity, state):
        until_equal(lambda: self.state(entity), state)

    def call(self, service, entity, **data):
        self.wait(self.hass.services.async_call(*service.split("."), {"entity_id": entity, **data}, blocking=True))

    def device_of(self, entity):
        return entity_registry.async_get(self.hass).async_get(entity).device_id

    def available_entities(self, entity):
        """The entities that are available on the same device as this one."""
        if self.state(entity) is None:
            return set()
        entries = entity_registry.async_entries_for_device(entity_registry.async_get(self.hass), self.device_of(entity))
        return {entry.entity_id for entry in entries if self.state(entry.entity_id) not in [None, "unavailable"]}

    def button_triggers(self, device):
        kind = device_automation.DeviceAutomationType.TRIGGER
        triggers = self.wait(device_automation.async_get_device_automations(self.hass, kind, [device]))[device]
        return {trigger["subtype"]: trigger for trigger in triggers if trigger["domain"] == "mqtt"}


class HomeAssistantDrivesTheConsole(Case):
    def test_everything_before_and_after_a_brokers_restart(self):
        # This is one story, because Home Assistant takes long to start.
        self.broker = Broker(self)
        self.console = Console(self, PLAIN)
        self.root = self.console.wait_until_connected()
        self.home = HomeAssistant(self)
        self.other = Console(self, f'{PLAIN}\nname = "living-room"')
        self.check_discovery()
        self.add_automations()
        self.check_driving()
        self.check_attention()
        self.assertEqual(self.home.complaints, [])

        self.check_a_brokers_restart()
        self.check_driving()
        self.check_the_manuals_automations()
        self.check_the_last_will()
        self.assertEqual([words for words in self.home.complaints if "mindcade" in words.lower()], [])

    def check_discovery(self):
        home = self.home
        for name in ["mindcade", "mindcade_living_room"]:
            until_equal(lambda: home.available_entities(f"sensor.{name}_game"), entities_of(name))
            device = home.device_of(f"sensor.{name}_game")
            until_equal(lambda: set(home.button_triggers(device)), set(BUTTONS))
        device = device_registry.async_get(home.hass).async_get(home.device_of("sensor.mindcade_game"))
        self.assertEqual(device.name, "Mindcade")

    def add_automations(self):
        """Has each trigger and result fire an event, and adds the manual's automations, switched off."""
        def noting(trigger, what):
            return {"triggers": [trigger], "actions": [{"event": "test", "event_data": {"what": what}}],
                    "mode": "queued"}

        triggers = self.home.button_triggers(self.home.device_of("sensor.mindcade_game"))
        automations = [noting(trigger, button) for button, trigger in triggers.items()]
        manual = Path("docs/running/home-assistant.md").read_text().replace("mindcade/den", self.root)
        examples = [yaml.parse_yaml(block) for block in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)]
        automations += [{**example, "initial_state": False} for example in examples]
        self.assertTrue(self.home.wait(setup.async_setup_component(self.home.hass, "automation",
                                                                   {"automation": automations})))

        def press_and_look():
            self.console.run("press", "p2")
            return self.home.events

        until(press_and_look)

    def check_driving(self):
        home, console = self.home, self.console
        home.wait_for("sensor.mindcade_game", "idle")
        for number, light in enumerate(LIGHTS):
            entity = f"light.mindcade_{light}"
            home.call("light.turn_on", entity, rgb_color=[255, 50 * number, 5], brightness=51)
            home.wait_for(entity, "on")
            self.assertEqual(tuple(home.attribute(entity, "rgb_color")), (255, 50 * number, 5))
            self.assertEqual(home.attribute(entity, "brightness"), 51)
            until_equal(lambda: self.colour_of(light), [51, 10 * number, 1])
        home.call("light.turn_off", "light.mindcade_red")
        home.wait_for("light.mindcade_red", "off")
        self.assertEqual(home.state("light.mindcade_living_room_green"), "off")

        home.call("notify.send_message", "notify.mindcade_screen", message="Tea is ready, Zoë")
        console.wait_for_screen("Tea is ready")

        home.call("button.press", "button.mindcade_start_simon")
        home.wait_for("sensor.mindcade_game", "simon")
        until_equal(lambda: home.attribute("event.mindcade_start", "game"), "simon")
        self.assertEqual(home.state("sensor.mindcade_living_room_game"), "idle")
        home.wait_for("light.mindcade_green", "off")
        home.call("button.press", "button.mindcade_press_p1")
        home.call("light.turn_on", "light.mindcade_green")
        until(lambda: home.state("sensor.mindcade_refusal"), lambda words: "a game is under way" in words)
        self.assertEqual(home.state("light.mindcade_green"), "off")
        until(lambda: home.call("button.press", "button.mindcade_press_green")
              or home.state("sensor.mindcade_game") == "idle")

        self.check_result(console.lose_a_game())

        # With a game over, these presses lead back to the home page.
        order = ["p2", "p2", "green", "red", "yellow", "blue", "p1", "menu", "p2", "p2"]
        for button in order:
            home.events.clear()
            home.call("button.press", f"button.mindcade_press_{button}")
            until(lambda: home.events, lambda events: button in events)

    def colour_of(self, light):
        scene = self.console.scene()
        return scene["centre"] if light == "centre" else scene["pads"][light]

    def check_result(self, saved):
        for entity in ["event.mindcade_result", "sensor.mindcade_score"]:
            until_equal(lambda: self.home.attribute(entity, "id"), saved["id"])
            for field in ["player", "game", "mode", "score", "source"]:
                self.assertEqual(self.home.attribute(entity, field), saved[field])
        self.home.wait_for("sensor.mindcade_score", str(saved["score"]))

    def check_the_manuals_automations(self):
        home = self.home
        home.call("automation.turn_on", "automation.cheer_for_a_result")
        self.console.lose_a_game("Grace")
        self.console.wait_for_screen("Well done")
        home.call("automation.turn_off", "automation.cheer_for_a_result")
        home.call("automation.trigger", "automation.simon_after_school")
        until_equal(lambda: home.attribute("event.mindcade_start", "mode"), "retry")
        self.assertEqual(home.attribute("event.mindcade_start", "players"), ["Ada"])

    def check_attention(self):
        home, other = self.home, self.other
        listener = Listener(self)
        named = f'{PLAIN}\nname = "living-room"'
        headset = other.prepare_a_headset()
        entity = "sensor.mindcade_living_room_attention"

        def is_shown_as_shared():
            return "EEG OUT" in json.dumps(other.scene()["text"])

        other.reconfigure(f"{named}\n{headset}")
        other.wait_for_status("streaming", part="headset")
        listener.catch_up()
        self.assertEqual(listener.payloads("mindcade/living-room/attention"), [])
        self.assertFalse(is_shown_as_shared())
        other.reconfigure(f"{named}\nattention = true\n{headset}")
        until(is_shown_as_shared)
        until(lambda: home.state(entity), lambda state: state in ["neutral", "attention"])
        other.reconfigure(f"{named}\n{headset}")
        home.wait_for(entity, None)
        until(lambda: not is_shown_as_shared())
        other.reconfigure(named)
        listener.close()

    def check_a_brokers_restart(self):
        self.broker.kill()
        self.home.wait_for("sensor.mindcade_game", "unavailable")
        self.console.wait_for_status("PROBLEM")
        self.home.events.clear()
        saved = self.console.lose_a_game()
        self.console.wait_for_status("results waiting: 1")
        self.broker.start()
        self.check_discovery()
        self.check_result(saved)
        self.assertEqual(self.home.events, [])

    def check_the_last_will(self):
        self.console.kill()
        until_equal(lambda: self.home.available_entities("sensor.mindcade_game"), set())
        self.assertEqual(self.home.state("sensor.mindcade_living_room_game"), "idle")
        self.console.start()
        self.check_discovery()


if __name__ == "__main__":
    unittest.main()
