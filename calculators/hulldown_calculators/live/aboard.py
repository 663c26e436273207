"""A target who is in a vehicle. The page has only their own armour, so it asks what was meant."""

from hulldown_calculators.framework.text import isolated
from hulldown_calculators.live.session import Session
from hulldown_calculators.render.markup import button
from hulldown_calculators.render.taps import Tap
from hulldown_calculators.storage import roster
from hulldown_calculators.storage.places import Place


def offer_their_vehicle(session: Session, place: Place) -> None:
    """If the same picker could have taken the vehicle that they are in, a tap now does."""
    slot, id = place.slot, session.draft.picks.get(place.id)
    if slot is None or slot.crew or not slot.button or id is None:
        return
    for other in session.calculator.slots:
        if other.button != slot.button or other.crew is None:
            continue
        for vehicle in roster.listed(session.store, other.kind):
            if id in vehicle.crew:
                who = isolated(session.fields.get(slot.named.name) or "The target")
                name = isolated(vehicle.name)
                session.say(
                    f"{who} is in {name}. This shot finds them outside its armour.",
                    button(f"Shoot at {name}", Tap.PICK, other.id, vehicle.id),
                )
