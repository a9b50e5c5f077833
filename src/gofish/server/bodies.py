"""The shapes of requests. What they mean is checked by the engine and the lobby."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from gofish.server.model import Settings

Word = Annotated[str, Field(min_length=1, max_length=64)]
SeatNumber = Annotated[int, Field(ge=0, le=7)]
Count = Annotated[int, Field(ge=0, lt=2**53)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Change(Body):
    preset: Word | None = Field(default=None, examples=["classic"])
    rules: dict[str, Any] | None = Field(default=None, examples=[{"lucky_draw": False}])
    seats: list[Word | SeatNumber] | None = Field(
        default=None, max_length=64, examples=[["human", "regular"]]
    )
    settings: Settings | None = None


class Setup(Change):
    record: dict[str, Any] | str | None = None


class ClassSetup(Setup):
    count: int = Field(ge=1)


class Identity(Body):
    name: str = Field(max_length=1000, examples=["Ana"])
    picture: Word | None = None


class Joining(Identity):
    seat: SeatNumber | None = None


class Starting(Body):
    fill: Word | None = None


class Again(Body):
    same_deal: bool = False


class Moving(Body):
    id: Word | int
    version: int
    move: dict[str, Any] = Field(examples=[{"type": "ask", "target": 1, "what": "7"}])


class StandIn(Body):
    bot: Word = "regular"


class Answer(Body):
    approve: bool


class Switch(Body):
    on: bool


class Error(BaseModel):
    code: str
    message: str


class Since(Body):
    game: Count
    events: Count


class Hello(Body):
    type: Literal["hello"]
    token: str | None = None
    paced: bool = False
    since: Since | None = None


class Shown(Body):
    type: Literal["shown"]
    version: Count


class Ping(Body):
    type: Literal["ping"]


SOCKET_MESSAGE: TypeAdapter[Hello | Shown | Ping] = TypeAdapter(
    Annotated[Hello | Shown | Ping, Field(discriminator="type")]
)
