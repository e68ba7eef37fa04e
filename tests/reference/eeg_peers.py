"""Mindcade beside other people's EEG programs. Run by scripts/check-eeg-peers, in a network namespace.

The daemon is on a second machine, as far as LSL can tell: a namespace of its own, across a virtual cable.
"""
import contextlib
import json
import os
import re
import socket
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.request
import zipfile
from pathlib import Path

import edfio
import mne
import numpy as np
import pylsl
import websocket
from brainflow.data_filter import DataFilter
from pythonosc.osc_message import OscMessage
from pythonosc.udp_client import SimpleUDPClient

PROGRAM = str(Path(os.environ.get("CARGO_TARGET_DIR", "target"), "debug/mindcade").resolve())
HERE, THERE = "10.77.0.1", "10.77.0.2"
LABELS = ["Fp1", "Fp2", "C3", "C4", "P7", "P8", "O1", "O2"]
OTHER_CLOCK = ["unshare", "--time", "--fork", "--kill-child", "--monotonic", "4321"]
machine = []


def setUpModule():
    assert len(socket.if_nameindex()) < 10 and not subprocess.check_output(["ip", "route"]), "not in a namespace"
    holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec sleep 600"], stdout=subprocess.PIPE)
    unittest.addModuleCleanup(lambda: (holder.kill(), holder.communicate()))
    holder.stdout.readline()
    machine.extend(["nsenter", "--target", str(holder.pid), "--net"])
    subprocess.check_call(f"ip link add here type veth peer name there netns {holder.pid}".split())
    for prefix, cable, address in [([], "here", HERE), (machine, "there", THERE)]:
        for command in ["link set lo up", f"address add {address}/24 broadcast + dev {cable}",
                        f"link set {cable} up", f"route add default dev {cable}"]:
            subprocess.check_call([*prefix, "ip", *command.split()])
    if subprocess.call([*OTHER_CLOCK, "true"]) == 0:
        machine.extend(OTHER_CLOCK)
    else:
        print("Skipped giving the daemon another clock: this machine has no time namespaces.")


def waves(channels, rate, seconds, hertz):
    times = np.arange(rate * seconds) / rate
    noise = np.random.default_rng(hertz).normal(0, 4, (channels, len(times)))
    return 12 * np.sin(2 * np.pi * hertz * times + np.arange(channels)[:, None]) + noise


@contextlib.contextmanager
def playing(push, rate):
    """Calls push with each sample's number and its time, in bunches as a headset does."""
    stop = threading.Event()

    def play():
        start, count = pylsl.local_clock(), 0
        while not stop.wait(0.04):
            while (due := start + count / rate) <= pylsl.local_clock():
                push(count, due)
                count += 1

    thread = threading.Thread(target=play)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextlib.contextmanager
def amplifier(labels, rate, format="float32", clock_offset=0, name="Amplifier", stated=None):
    """Yields the time of each sample that it has sent, by its first channel's value."""
    info = pylsl.StreamInfo(name, "EEG", len(labels), stated or rate, format, name)
    info.set_channel_labels(labels)
    outlets, sent = [pylsl.StreamOutlet(info)], {}
    signal = waves(len(labels), rate, 60, 10).T.astype(np.float32)

    def push(count, due):
        sent[float(signal[count][0])] = due
        outlets[0].push_sample(signal[count].tolist(), due + clock_offset)

    with playing(push, rate):
        yield sent
    outlets.clear()


def inlet_of(name):
    [found] = pylsl.resolve_byprop("name", name, timeout=20)
    inlet = pylsl.StreamInlet(found)
    inlet.open_stream(10)
    return inlet


class Page:
    def __init__(self, code):
        self.code = code
        self.socket = websocket.create_connection(f"ws://{THERE}:8080/ws", timeout=20, http_no_proxy=[THERE])
        self.send({"code": code})

    def until(self, text):
        deadline = time.monotonic() + 30
        while text not in (message := self.socket.recv()):
            assert time.monotonic() < deadline, f"{text} never came"
        return json.loads(message)

    def send(self, message):
        self.socket.send(json.dumps(message))

    def tap(self, buttons):
        for button in buttons.split():
            self.send({"down": button})
            self.send({"up": button})

    def ask(self, method, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://{THERE}:8080/api/{path}", data, {"Mindcade-Code": self.code},
                                         method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=20) as answer:
            return answer.read()

    def download(self, path, file):
        file.write_bytes(self.ask("GET", path))
        return file


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.config = self.folder / "config.toml"
        self.config.touch()
        self.command = [PROGRAM, "--data-dir", self.folder, "--config", self.config]

    def run_command(self, *arguments):
        return subprocess.check_output([*self.command, *arguments], text=True)

    def open_page(self):
        status = subprocess.run([*machine, *self.command, "status"], text=True, capture_output=True).stdout
        page = Page(re.search(r"code\W+(\d{6})", status)[1])
        self.addCleanup(page.socket.close)
        return page

    @contextlib.contextmanager
    def daemon(self, config):
        self.config.write_text(f"bluetooth.enabled = false\n{config}")
        command = [*machine, *self.command, "run", "--listen", "0.0.0.0:8080"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
            try:
                daemon.stdout.readline()
                yield self.open_page()
            finally:
                daemon.kill()
                daemon.stdout.read()


class Streams(Case):
    def test_lsl_goes_in_and_comes_out_on_time_and_both_ends_recover(self):
        def check(inlet, sent):
            errors, deadline = [], time.monotonic() + 40
            while len(errors) < 500:
                self.assertLess(time.monotonic(), deadline)
                for sample, stamp in zip(*inlet.pull_chunk(0.2)):
                    if sample[0] in sent and sent[sample[0]] > since:
                        errors.append(abs(stamp + inlet.time_correction() - sent[sample[0]]))
            print(f"there and back within {1000 * max(errors):.2f} ms", end="; ", flush=True)
            self.assertLess(max(errors), 0.002)

        config, since = "headset.lsl = true\nsharing.lsl = true", 0
        with self.daemon(config) as page:
            page.until('"lsl-none"')
            with amplifier(LABELS, 250) as sent:
                page.until('"is_shared":true')
                inlet = inlet_of("Mindcade EEG")
                self.assertEqual((inlet.info().get_channel_labels(), inlet.info().nominal_srate()), (LABELS, 250))
                check(inlet, sent)
            page.until('"is_streaming":false')
            inlet.flush()
            sent = self.enterContext(amplifier(LABELS, 250, "double64"))
            check(inlet, sent)
        time.sleep(1)
        inlet.flush()
        with self.daemon(config):
            check(inlet, sent)

    def test_among_several_streams_one_is_chosen_and_band_powers_are_refused(self):
        self.enterContext(amplifier(["Delta", "Theta", "Alpha", "Beta", "Gamma"], 25, name="obci_eeg1", stated=250))
        self.enterContext(amplifier(LABELS, 250, name="obci_eeg2"))
        page = self.enterContext(self.daemon("headset.lsl = 'obci'"))
        devices = json.dumps(page.until('"lsl-several"'))
        ids = {name: id for id, name in re.findall(r'"(lsl:(\w+)[^"]*)"', devices)}
        page.ask("POST", "devices", {"use": ids["obci_eeg1"]})
        self.assertRegex(json.dumps(page.until('"lsl-wrong-rate"')), r'"real", \D+2[456]"')
        page.ask("POST", "devices", {"use": ids["obci_eeg2"]})
        page.until('"Fp1"')

    def test_a_game_on_muse_lsl_is_marked_over_lsl_and_in_an_edf_file_that_mne_reads(self):
        self.run_command("players", "add", "Ada")
        muse = ["TP9", "AF7", "AF8", "TP10"]
        # muse-lsl stamps by the date.
        self.enterContext(amplifier([*muse, "Right AUX"], 256, clock_offset=time.time()))
        page = self.enterContext(self.daemon("headset.lsl = 'amp'\nsharing.lsl = true"))
        markers, attention = inlet_of("Mindcade Markers"), inlet_of("Mindcade Attention")
        page.until('"left_forehead"')
        page.ask("PUT", "wearer", {"player": 1})
        page.until('"recording":false')
        page.ask("POST", "devices", {"record": True})
        page.tap("menu a down a a")
        page.until('"game":"simon"')
        time.sleep(0.5)
        pressed = pylsl.local_clock()
        page.tap("a")
        time.sleep(3)
        page.ask("POST", "devices", {"record": False})
        time.sleep(0.5)

        heard = {name: stamp + markers.time_correction() for [name], stamp in zip(*markers.pull_chunk(0.5))}
        [stimulus] = [name for name in heard if name.startswith("stimulus/")]
        self.assertLess(heard["start/simon"], pressed)
        self.assertAlmostEqual(heard["press/p1"], pressed, delta=0.1)
        self.assertEqual(attention.pull_sample(5)[0][1], -1)

        [kept] = json.loads(page.ask("GET", "recordings"))
        csv, edf = (page.download(f"recordings/1/{kept['name']}/{form}", self.folder / f"got.{form}")
                    for form in ["csv", "edf"])
        rows = np.loadtxt(csv, delimiter=",", skiprows=1)
        raw = mne.io.read_raw_edf(edf, verbose="error")
        self.assertEqual((raw.ch_names, raw.info["sfreq"]), (muse, 256))
        np.testing.assert_allclose(raw.get_data(units="uV").T[:len(rows)], rows[:, 1:5], atol=0.002)
        notes = {note["description"]: note["onset"] for note in raw.annotations if note["description"] != "BAD_gap"}
        self.assertEqual([round(256 * onset) for onset in notes.values()], list(np.flatnonzero(rows[:, -1])))
        gap = heard[stimulus] - heard["press/p1"]
        self.assertAlmostEqual(notes[stimulus] - notes["press/p1"], gap, delta=0.05)
        self.assertEqual(edfio.read_edf(edf).labels, tuple(muse))

    def test_python_osc_plays_mind_monitor_and_hears_attention(self):
        rest, work = (waves(4, 256, 30, hertz) + 800 for hertz in (10, 18))
        files = [save_csv(self.folder / f"{name}.csv", ["TP9", "AF7", "AF8", "TP10"], 256, signal)
                 for name, signal in [("rest", rest), ("work", work)]]
        self.run_command("players", "add", "Ada")
        (self.folder / "eeg/1").mkdir(parents=True)
        model = self.folder / "eeg/1/osc.model"
        self.run_command("eeg", "train", "--neutral", files[0], "--attention", files[1], "--out", model, "--yes")
        listener = self.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        listener.bind((HERE, 9000))
        listener.settimeout(10)
        phone = self.enterContext(SimpleUDPClient(THERE, 5000))

        def push(count, _):
            phone.send_message("/muse/eeg", [*work[:, count % work.shape[1]].tolist(), float("nan")])
            if count % 256 == 0:
                phone.send_message("/muse/batt", [6400, 3900, 3900, 25])
                phone.send_message("/muse/elements/horseshoe", [1.0, 1.0, 1.0, 1.0])

        page = self.enterContext(self.daemon(f"headset.osc = 5000\nsharing.osc = '{HERE}:9000'"))
        self.assertRegex(json.dumps(page.until('"osc-waiting"')), f'"address".*"{THERE}".*"port".*5000')
        page.ask("PUT", "wearer", {"player": 1})
        with playing(push, 256):
            page.until('"battery":64')
            heard = [OscMessage(listener.recv(1024)) for _ in range(24)]
        self.assertEqual((heard[-1].address, heard[-1].params[1]), ("/mindcade/attention", 1))
        page.until('"headset-silent"')
        with playing(push, 256):
            page.until('"is_streaming":true')


def save_csv(file, labels, rate, signal):
    table = np.column_stack([1.7e9 + np.arange(signal.shape[1]) / rate, signal.T])
    np.savetxt(file, table, "%.4f", ",", header=",".join(["timestamps", *labels]), comments="")
    return file


def save_edf(folder, labels, signal, *, ending="edf", pad=b" ", samples=250, gain=10, label="{}", tail=b"", **changes):
    """Writes a header field by field, so that any of them can be odd. `gain` is the counts in a microvolt."""
    count, width = len(labels), 3 if ending == "bdf" else 2
    fields = [("version", 8, b"\xffBIOSEMI" if width == 3 else "0"), ("patient", 80, "X"), ("about", 80, "X"),
              ("date", 8, "01.06.25"), ("time", 8, "10.00.00"), ("size", 8, 256 * (count + 1)), ("variant", 44, ""),
              ("records", 8, signal.shape[1] // samples), ("seconds", 8, samples / 250), ("count", 4, count)]
    each = [("transducer", 80, ""), ("unit", 8, "uV"), ("low", 8, -3200), ("high", 8, 3200), ("least", 8, -32000),
            ("most", 8, 32000), ("filter", 80, ""), ("length", 8, samples), ("spare", 32, "")]

    def field(name, size, usual):
        value = changes.get(name, usual)
        return (value if isinstance(value, bytes) else str(value).encode()).ljust(size, pad)

    header = [*(field(*one) for one in fields), *(field("", 16, label.format(name)) for name in labels),
              *(count * field(*one) for one in each)]
    records = np.round(gain * signal).astype("<i4").reshape(count, -1, samples).swapaxes(0, 1)
    file = folder / f"odd.{ending}"
    file.write_bytes(b"".join(header) + records.copy().view("u1").reshape(-1, 4)[:, :width].tobytes() + tail)
    return file


ODD_HEADERS = {
    "a date for a version": {"version": "20160817"},
    "no version": {"version": ""},
    "zeros for spaces": {"pad": b"\0", "unit": "uV      "},
    "rubbish after a zero": {"low": b"-3200\0?", "length": b"250\0junk", "count": b"4\0ab", "size": b"1280\0x"},
    "numbers at the right": {"count": "   4", "low": "   -3200", "length": "     250", "version": "       0"},
    "signs and leading zeros": {"high": "+3200", "count": "0004", "length": "00000250", "seconds": "+1.00000"},
    "decimal commas": {"low": "-3200,00", "high": "3200,000"},
    "exponents": {"low": "-3.2E+03", "high": "3.2e3", "least": "-32000.0", "most": "3.2e4"},
    "an unknown count of records": {"records": -1},
    "too few records": {"records": 3},
    "too many records, and half of one": {"records": 99, "tail": bytes(301)},
    "records of no length": {"seconds": 0},
    "short records": {"samples": 25},
    "records of one sample": {"samples": 1},
    "one long record": {"samples": 3000},
    "no date or time": {"date": "", "time": "??:??:??"},
    "a name in Latin-1": {"patient": b"X X X J\xfcrgen", "transducer": b"\xc9lectrode"},
    "a micro sign in Latin-1": {"unit": b"\xb5V"},
    "a micro sign in Shift JIS": {"unit": b"\x83\xcaV"},
    "millivolts": {"unit": "mV", "low": -3.2, "high": 3.2},
    "volts": {"unit": "V", "low": -0.0032, "high": 0.0032},
    "volts with no unit": {"unit": "", "low": -0.0032, "high": 0.0032},
    "limits the wrong way round": {"low": 3200, "high": -3200},
    "no physical range": {"low": 0, "high": 0, "least": 0, "most": 1, "gain": 1},
    "no digital range": {"low": 0, "high": 0.1, "least": 0, "most": 0},
    "EDF+ with no annotations": {"variant": "EDF+D"},
    "a type and a reference": {"label": "EEG {}-REF"},
    "dots after the label": {"label": "{}.."},
    "BDF with zeros for spaces": {"ending": "bdf", "pad": b"\0", "unit": "uV      "},
    "BDF with EDF's version": {"ending": "bdf", "version": "0", "variant": "24BIT"},
    "BDF whose first byte is lost": {"ending": "bdf", "version": "?BIOSEMI"},
}


class Files(Case):
    def test_each_kind_classifies_as_the_same_samples_do_in_csv(self):
        labels = [f"Ch{number}" for number in range(1, 9)]
        rest, work = (waves(8, 250, 30, hertz) for hertz in (10, 18))
        both = np.hstack([rest[:, :2500], work[:, :2500]])
        files = [save_csv(self.folder / f"{number}.csv", labels, 250, signal)
                 for number, signal in enumerate([rest, work, both])]
        model = self.folder / "model"
        self.run_command("eeg", "train", "--neutral", files[0], "--attention", files[1], "--out", model, "--yes")

        def states(file):
            lines = self.run_command("eeg", "classify", "--model", model, file).splitlines()
            return [line.rsplit(",", 1)[0] for line in lines]

        expected = states(files[2])
        self.assertEqual([expected[39], expected[80]], ["9.75,neutral", "20.00,attention"])
        for ending, kind, signal, unit, scale in [("edf", edfio.Edf, edfio.EdfSignal, "uV", 1),
                                                  ("bdf", edfio.Bdf, edfio.BdfSignal, "mV", 1e-3)]:
            signals = [signal(scale * row, 250, label=f"EEG {label}", physical_dimension=unit)
                       for label, row in zip(labels, both)]
            pulse = signal(np.arange(20.0), 1, label="Pulse", physical_dimension="bpm")
            notes = [edfio.EdfAnnotation(1.5, None, "note")]
            kind([pulse, *reversed(signals)], annotations=notes).write(self.folder / f"both.{ending}")
        cyton = np.zeros((24, both.shape[1]))
        cyton[0], cyton[1:9], cyton[22] = np.arange(5000) % 256, both, 1.7e9 + np.arange(5000) / 250
        DataFilter.write_file(cyton, str(self.folder / "both.txt"), "w")
        with zipfile.ZipFile(self.folder / "both.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(files[2], "session.csv")
        for ending in ["edf", "bdf", "txt", "zip"]:
            self.assertEqual(states(self.folder / f"both.{ending}"), expected, ending)

    def test_each_odd_header_that_mne_reads_classifies_as_the_samples_that_mne_gives(self):
        labels = LABELS[:4]
        rest, work = (waves(4, 250, 20, hertz) for hertz in (10, 18))
        files = [save_csv(self.folder / f"{name}.csv", labels, 250, signal)
                 for name, signal in [("rest", rest), ("work", work)]]
        model = self.folder / "model"
        self.run_command("eeg", "train", "--neutral", files[0], "--attention", files[1], "--out", model)
        both = np.hstack([rest[:, :1500], work[:, :1500]])
        for name, changes in ODD_HEADERS.items():
            with self.subTest(name):
                file = save_edf(self.folder, labels, both, **changes)
                raw = mne.io.read_raw(file, verbose="error")
                twin = save_csv(self.folder / "twin.csv", labels, raw.info["sfreq"], 1e6 * raw.get_data()[:4])
                ours, theirs = (self.run_command("eeg", "classify", "--model", model, each) for each in (file, twin))
                ours, theirs = (re.findall("neutral|attention|lost", said) for said in (ours, theirs))
                self.assertEqual(ours, theirs)
                self.assertEqual((ours[20], ours[-1]), ("neutral", "attention"))


if __name__ == "__main__":
    unittest.main()
