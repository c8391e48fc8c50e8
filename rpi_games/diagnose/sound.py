"""What config.txt does with the Pi's own sound: its jack, and HDMI."""

from collections.abc import Iterator

from rpi_games.config.cabinet import Config
from rpi_games.core.faults import Fault
from rpi_games.diagnose import faults
from rpi_games.diagnose.boot_claims import is_on
from rpi_games.diagnose.boot_file import BootFile

AUDIO_OFF = "dtparam=audio=off"
_WITHOUT_JACK = ("pi5", "pi0", "pi400", "cm4")


def judge_sound(config: Config, boot: BootFile) -> Iterator[Fault]:
    """The pins that audremap and I²S boards take are judged with every other overlay's."""
    wanted = {block: key for key, block in config.pi_blocks().items()}
    has_jack = not any(map(boot.board.heeds, _WITHOUT_JACK))
    is_analogue_on = boot.turned_on_by("audio") is not None
    if config.pwm_pins() and has_jack and is_analogue_on:
        if overlay := boot.caught.get("audio=off"):
            yield faults.AUDIO_OFF_CAUGHT(AUDIO_OFF, path=boot.path, line=overlay.text)
        else:
            yield faults.AUDIO_ON(AUDIO_OFF, path=boot.path)
    if "jack" in wanted:
        if not (has_jack or any(it.overlay.startswith("audremap") for it in boot.heeded)):
            yield faults.NO_JACK(wanted["jack"])
        elif not (is_analogue_on or boot.board.is_pi_5):
            yield faults.JACK_OFF(wanted["jack"], path=boot.path)
    if "hdmi" in wanted and not _has_hdmi_sound(boot):
        yield faults.HDMI_SOUND_OFF(wanted["hdmi"], path=boot.path)


def _has_hdmi_sound(boot: BootFile) -> bool:
    graphics = [it for it in boot.heeded if it.overlay.startswith("vc4-kms-v3d")]
    if not graphics:
        return False
    given = graphics[-1].parameters
    caught = (it.partition("=")[2] for it in boot.caught if it.startswith("audio="))
    muted = is_on(given.get("noaudio", "off")) or is_on(given.get("nohdmi", "off"))
    return not muted and is_on([given.get("audio", "on"), *caught][-1])
