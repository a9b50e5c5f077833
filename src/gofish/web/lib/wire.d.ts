// Generated from gofish.wire by `npm run types`. Don't edit it.

export type OptionValue = string | boolean | number | null;
export type Checked = GoodSetup | BadSetup;
export type GameEvent = AskEvent | FoulEvent | DrawEvent | BookEvent | ClaimEvent | PassEvent | SkipEvent | EndEvent;
export type Move = Ask | Pass | Claim;
export type TableMessage = Update | Farewell | Moved | Refused | Pong;
export type PuzzleKind = "who" | "hit" | "claim";
export type PageMessage = Hello | Shown | Ping | SocketMove;

export interface Wire {
  [k: string]: unknown;
}
/**
 * Under recall, `cued` has the rules again, with a cue in place of each word.
 */
export interface About {
  table: Table;
  you: You;
  rules: Rules;
  cued?: Rules | null;
}
/**
 * `class_table` is its number in the class that leads it, if one does.
 */
export interface Table {
  code: string;
  status: "lobby" | "playing" | "over";
  game: number;
  games_played: number;
  known_deal: boolean;
  in_class: boolean;
  class_table: number | null;
  tutorial: AboutTutorial | null;
  settings: Settings;
  invitation: Invitation | null;
  faraway: Faraway | null;
  seats: Seat[];
  transfers: Transfer[];
  queue: Queued[];
  left_claims: LeftClaim[];
}
/**
 * A guided first game, and the setup of the real one that it leads on to.
 */
export interface AboutTutorial {
  name: string;
  next_preset: string;
  next_seats: string[];
}
export interface Settings {
  small_children: boolean;
  open_hands: boolean;
  silent: boolean;
  turn_seconds: number | null;
  history: "all" | "last-two" | "last" | "none";
  hints: boolean;
  pace: "normal" | "slow" | "fast";
  recall: Recall | null;
  hidden_counts: boolean;
  leave_claims: boolean;
  stepping: boolean;
}
/**
 * To ask, a player picks the word or types it. Typed `accents` and `articles` may count.
 */
export interface Recall {
  by: "picking" | "typing";
  accents: boolean;
  articles: boolean;
}
export interface Invitation {
  url: string;
  qr: string;
  other_urls: string[];
}
/**
 * The link that works from anywhere, while it is `open`, or else the `problem` with it.
 */
export interface Faraway {
  status: "opening" | "open" | "retrying" | "failed";
  invitation: Invitation | null;
  problem: string | null;
}
/**
 * `id` is the player's, wherever they sit, and null in an empty seat.
 *
 * A `nameless` person is called after their picture. A seat is `inherited` while a bot plays out
 * the hand of someone who has gone. `wins`, `points` and `games` are the player's running score.
 * A `kind` of bot with a null `bot` is a guest's own program, which comes and goes as people do.
 */
export interface Seat {
  id: number | null;
  kind: "human" | "bot";
  name: string | null;
  nameless: boolean;
  picture: string | null;
  bot: string | null;
  inherited: boolean;
  stand_in: string | null;
  online: boolean;
  host: boolean;
  team: number | null;
  wins: number;
  points: number;
  games: number;
}
/**
 * A request to move a seat to a new device. `check` is shown on both devices.
 */
export interface Transfer {
  id: string;
  seat: number;
  check: string;
}
/**
 * Someone who has asked for a seat. Once `accepted`, they have one in the next game.
 */
export interface Queued {
  id: number;
  name: string;
  picture: string | null;
  accepted: boolean;
  online: boolean;
}
/**
 * The bot in `seat` is sure of a family, and leaves the claim to a person on its team.
 */
export interface LeftClaim {
  seat: number;
  family: string;
  text: string;
}
/**
 * `waiting` is the id of your transfer, and `queued` your id in the queue.
 */
export interface You {
  seat: number | null;
  host: boolean;
  may_change_rules: boolean;
  hints: boolean;
  waiting: string | null;
  queued: number | null;
  may_approve: string[];
  reactions: Picture[];
  may_step: boolean;
  checks: boolean;
}
export interface Picture {
  picture: string;
  name: string;
}
/**
 * The rules as chosen, and in words. `cards` has each card as it is said in a sentence.
 *
 * `forms` has, by id, the other forms that a card's or a family's name has in the language.
 * `partners_make` is the 10 of Make Ten, in a game of partners that are numbers with one sum.
 * `points_to_win` is the majority that ends a game under `ending=majority`.
 */
export interface Rules {
  preset: string | null;
  title: string;
  options: Options;
  deck: Deck;
  builtin_deck: string | null;
  jokers: Card[];
  cards_per_book: number;
  partners_make: number | null;
  points_to_win: number | null;
  player_counts: number[];
  families: {
    [k: string]: FamilyWords;
  };
  cards: {
    [k: string]: string;
  };
  forms: {
    [k: string]: {
      [k: string]: string;
    };
  };
  sections: Section[];
  oddities: string[];
}
export interface Options {
  [k: string]: OptionValue;
}
export interface Deck {
  kind: string;
  version: number;
  id: string;
  name: string;
  question: string | null;
  columns: (string | null)[];
  languages: (string | null)[];
  ask_by: number;
  families: Family[];
  dialogue?: Dialogue;
}
export interface Family {
  id: string;
  name: string;
  plural: string | null;
  picture: string | null;
  cards: Card[];
  photo?: string;
  partner?: string;
}
export interface Card {
  id: string;
  label: string;
  picture?: string;
  rank?: string;
  suit?: string;
  photo?: string;
}
export interface Dialogue {
  language: string | null;
  yes: string | null;
  no: string | null;
  go_fish: string | null;
}
export interface FamilyWords {
  forms: {
    [k: string]: string;
  };
  name: string;
  plural: string;
  points: number;
}
export interface Section {
  heading: string;
  sentences: string[];
}
/**
 * It has one of the last four parts, according to the caller's token.
 *
 * `tag` changes whenever anything but `seconds_left` does.
 */
export interface AboutClass {
  code: string;
  title: string;
  game: string;
  stage: "waiting" | "playing" | "paused" | "ended";
  lesson: number;
  open: boolean;
  made_up_names: boolean;
  seconds_left: number | null;
  tag: string;
  teacher?: LiveView;
  pupil?: OwnPlace;
  comeback?: Comeback;
  roll?: Classmate[];
}
/**
 * For the teacher. It holds only what the whole class may see.
 *
 * `lessons` has the time at which each began, in seconds since 1970. `photos_at` is the code of
 * a table that serves the deck's photos.
 */
export interface LiveView {
  automatic: boolean;
  bot: string;
  minutes: number | null;
  per_table: number;
  most_per_table: number;
  most_tables: number;
  lessons: number[];
  photos_at: string | null;
  kept_days: number;
  invitation: Invitation | null;
  faraway: Faraway | null;
  pupils: ListedPupil[];
  tables: LiveTable[];
  games: ClassGame[];
  comebacks: Comeback[];
  trouble: string | null;
}
export interface ListedPupil {
  id: number;
  name: string;
  picture: string;
  games: number;
  wins: number;
  points: number;
  table: number | null;
  here: boolean;
  seated: boolean;
}
/**
 * `progress` is the share of the cards that are out of play. `played` is for this lesson.
 */
export interface LiveTable {
  number: number;
  status: "waiting" | "playing" | "over";
  game: number;
  played: number;
  progress: number;
  seats: LiveSeat[];
}
/**
 * `pupil` is null for a bot. While an ask awaits its answer, its target is `on_turn`.
 */
export interface LiveSeat {
  pupil: number | null;
  name: string;
  picture: string | null;
  score: number;
  stand_in: boolean;
  on_turn: boolean;
  stuck: boolean;
  won: boolean;
}
/**
 * A game that was put away. Its record is at its table.
 */
export interface ClassGame {
  number: number;
  table: string;
  game: number;
  finished: boolean;
  pupils: (number | null)[];
  scores: number[];
  winners: number[];
}
/**
 * A new device says that it is this pupil's. `check` is on its screen, and the teacher's.
 */
export interface Comeback {
  id: number;
  pupil: Classmate;
  check: string;
}
export interface Classmate {
  id: number;
  name: string;
  picture: string;
}
/**
 * A pupil has the code of a `table` to play at, or else is told what they are `waiting_for`.
 */
export interface OwnPlace {
  id: number;
  name: string;
  picture: string;
  games: number;
  wins: number;
  points: number;
  number: number | null;
  table: string | null;
  waiting_for: ("start" | "table" | "next-game" | "next-lesson") | null;
  mates: Classmate[];
}
export interface AboutServer {
  lan: boolean;
  may_switch_lan: boolean;
  urls: string[];
}
/**
 * `notice` says what it means to agree to the `relay`.
 */
export interface AboutSharing {
  relay: string;
  notice: string;
  agreed: boolean;
  guests_may_open: boolean;
  status: ("opening" | "open" | "retrying" | "failed") | "off";
  url: string | null;
  problem: string | null;
}
/**
 * `seat` is a bot's, to be handed over at once.
 */
export interface Admission {
  approve: boolean;
  seat?: number | null;
}
export interface Again {
  same_deal?: boolean;
}
export interface Answer {
  approve: boolean;
}
export interface Ask {
  type: "ask";
  target: number;
  what: string;
}
export interface AskEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "ask";
  target: number;
  what: string;
  seat: number;
  cards: string[];
  go_fish: boolean;
}
/**
 * Speech when it has a speaker, and otherwise narration.
 *
 * Where any of it is in another language than the one asked for, `speech` has it in pieces.
 * Under recall, an ask's `cued` has the same without the word.
 */
export interface Line {
  text: string;
  speaker: number | null;
  kind: string;
  term: string | null;
  language: string | null;
  speech?: Spoken[];
  cued?: string;
}
export interface Spoken {
  text: string;
  language: string;
}
export interface BadSetup {
  ok: false;
  problem: SetupProblem;
}
/**
 * `options` names the choices that don't go together: house rules, `deck` or `players`.
 */
export interface SetupProblem {
  code: string;
  message: string;
  options: string[];
}
export interface BookEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "book" | "spare";
  seat: number;
  family: string;
  cards: string[];
}
export interface Calling {
  family: string;
}
/**
 * An answer to pick. A partner that is a number or has a picture is drawn as its `family`.
 */
export interface Candidate {
  word: string;
  family: string | null;
}
/**
 * `faraway` is there for a caller who came by the link for faraway friends.
 */
export interface Catalogue {
  presets: Preset[];
  options: Option[];
  decks: OfferedDeck[];
  bots: OfferedBot[];
  pictures: Picture[];
  teams: string[];
  languages: OfferedLanguage[];
  limits: OfferedLimits;
  faraway?: FarawayGuest;
}
export interface Preset {
  name: string;
  title: string;
  summary: string;
  players: number;
  player_counts: number[];
  options: Options;
}
export interface Option {
  name: string;
  label: string;
  in_team_games: boolean;
  in_other_games: boolean;
  values: Choice[];
}
export interface Choice {
  value: OptionValue;
  label: string;
  in_team_games: boolean;
  in_other_games: boolean;
}
export interface OfferedDeck {
  name: string;
  title: string;
  families: number;
  cards: number;
  pictures: string[];
  deck: Deck;
}
export interface OfferedBot {
  name: string;
  label: string;
  summary: string;
}
export interface OfferedLanguage {
  tag: string;
  name: string;
}
export interface OfferedLimits {
  name_length: number;
  code_length: number;
  class_tables: number;
  hold_seconds: number;
  expiry_days: number;
}
export interface FarawayGuest {
  joining_only: boolean;
}
/**
 * In `seats`, a number keeps whoever is in that seat now. `photos` has uploads' receipts.
 */
export interface Change {
  preset?: string | null;
  rules?: {
    [k: string]: unknown;
  } | null;
  seats?: (string | number)[] | null;
  settings?: ChosenSettings | null;
  photos?: {
    [k: string]: string;
  } | null;
}
/**
 * A setting that is left out, or null, takes its default, which may depend on the game.
 */
export interface ChosenSettings {
  small_children?: boolean | null;
  open_hands?: boolean | null;
  silent?: boolean | null;
  turn_seconds?: number | null;
  history?: ("all" | "last-two" | "last" | "none") | null;
  hints?: boolean | null;
  pace?: ("normal" | "slow" | "fast") | null;
  recall?: ChosenRecall | null;
  hidden_counts?: boolean | null;
  leave_claims?: boolean | null;
  stepping?: boolean | null;
}
export interface ChosenRecall {
  by?: "picking" | "typing";
  accents?: boolean;
  articles?: boolean;
}
/**
 * `choices` are the seats to choose among, and `holder` is the right one.
 */
export interface Check {
  card: string;
  choices: number[];
  holder: number;
  question: string;
  answer: string;
  because: string[];
}
export interface GoodSetup {
  ok: true;
  problem: null;
  rules: Rules;
  seats: string[];
  settings: Settings;
}
export interface Claim {
  type: "claim";
  family: string;
  holders: {
    [k: string]: number;
  };
}
export interface ClaimEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "claim";
  family: string;
  holders: {
    [k: string]: number;
  };
  seat: number;
  actual: {
    [k: string]: number;
  };
  team: number | null;
}
/**
 * In `game`, `seats` is the layout of every table. `bot` is the kind that takes odd places.
 */
export interface ClassChoices {
  title?: string;
  game?: Setup;
  bot?: string;
  made_up_names?: boolean;
  automatic?: boolean;
  open?: boolean;
  minutes?: number | null;
}
export interface Setup {
  preset?: string | null;
  rules?: {
    [k: string]: unknown;
  } | null;
  seats?: (string | number)[] | null;
  settings?: ChosenSettings | null;
  photos?: {
    [k: string]: string;
  } | null;
  record?:
    | {
        [k: string]: unknown;
      }
    | string
    | null;
  tutorial?: string | null;
}
/**
 * For this lesson.
 */
export interface ClassScore {
  games: number;
  wins: number;
  points: number;
}
export interface ClassSetup {
  preset?: string | null;
  rules?: {
    [k: string]: unknown;
  } | null;
  seats?: (string | number)[] | null;
  settings?: ChosenSettings | null;
  photos?: {
    [k: string]: string;
  } | null;
  record?:
    | {
        [k: string]: unknown;
      }
    | string
    | null;
  tutorial?: string | null;
  count: number;
}
export interface ClassTable {
  code: string;
  host_token: string;
  invitation: Invitation | null;
}
/**
 * `left` is in seconds from now.
 */
export interface Clock {
  kind: "turn" | "hold" | "host" | "transfer";
  seat: number | null;
  seconds: number;
  left: number;
}
export interface ColumnData {
  number: number;
  heading: string | null;
  job: "cards" | "family" | "picture" | "section" | "option" | "key" | "skip";
}
/**
 * What a language fills a deck's dialogue in with.
 */
export interface DialogueData {
  question: string;
  yes: string;
  no: string;
  go_fish: string;
}
/**
 * The answer to a call that has nothing to tell.
 */
export interface Done {}
export interface DrawEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "draw";
  seat: number;
  reason: "deal" | "fish" | "refill";
  count: number;
  shown: boolean;
  cards: string[];
}
export interface EndEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "end";
  reason: "all-books" | "pond-and-hand" | "first-out" | "stall" | "majority";
  scores: number[];
  winners: number[];
}
export interface Enrolled {
  token: string;
}
/**
 * Where the class has made-up names, `name` is ignored.
 */
export interface Enrolling {
  token?: string | null;
  name?: string;
}
export interface Explanation {
  text: string;
  reasons: PuzzleReason[];
}
/**
 * `clues` are the numbers, from 1, of those that it is read from.
 */
export interface PuzzleReason {
  text: string;
  clues: number[];
}
export interface Fact {
  family: string;
  count?: number;
  cards: string[];
  text: string;
}
/**
 * The last message to a page. With `may_take_back`, its token can get its seat back.
 */
export interface Farewell {
  code: string;
  message: string;
  type: "error";
  may_take_back?: boolean;
}
/**
 * `met` counts each pupil's first try at each word, and `right_first` those that were right.
 */
export interface Figures {
  tries: number;
  right: number;
  met: number;
  right_first: number;
}
export interface Finding {
  kind: "sure-hit-passed" | "could-not-hit" | "deducible-claim";
  seat: number;
  step: number;
  what: string;
  target: number | null;
  outcome: ("taken" | "teammate" | "gift" | "lost" | "left") | null;
  closed: number | null;
  mistake: boolean;
  title: string;
  text: string;
}
/**
 * To apply it, set `choices[choice]` to `value`, which includes the earlier jobs and edits.
 */
export interface FixData {
  choice: string;
  value:
    | boolean
    | number
    | string
    | string[]
    | {
        [k: string]: string;
      };
  label: string;
}
/**
 * With `since`, events that the page already has are left out.
 *
 * Under recall, an ask of this seat waits for its answer if it `answers`. A connection with the
 * `page` id of an earlier one takes its place.
 */
export interface Following {
  paced?: boolean;
  answers?: boolean;
  since?: Since | null;
  language?: string | null;
  page?: string | null;
}
export interface Since {
  game: number;
  events: number;
}
export interface FoulEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "foul";
  seat: number;
  target: number;
  what: string;
}
/**
 * What a typed code leads to. The code of a class's table leads to the class.
 */
export interface Found {
  kind: "table" | "class";
  code: string;
}
export interface PassEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "pass";
  target: number;
  seat: number;
}
export interface SkipEvent {
  index: number;
  lines?: Line[];
  timeout?: boolean;
  type: "skip";
  seat: number;
}
export interface GameRecord {
  kind: string;
  version: number;
  meta: {
    [k: string]: unknown;
  };
  rules: Options;
  deck: Deck;
  players: number;
  first: number;
  order: string[];
  moves: {
    [k: string]: unknown;
  }[];
}
/**
 * `id` is the same for every copy of a game's record. `date` is when it was dealt, in UTC.
 */
export interface GameResult {
  id: string;
  date: string | null;
  title: string;
  /**
   * @minItems 2
   * @maxItems 8
   */
  seats: SeatResult[];
}
export interface SeatResult {
  name: string;
  bot: string | null;
  picture: string | null;
  team: number | null;
  score: number;
  won: boolean;
  claims_right: number;
  claims_wrong: number;
}
/**
 * `rows` is the part that was asked for: it begins at `start` of `total`, counting from 0.
 */
export interface GridData {
  columns: ColumnData[];
  rows: RowData[];
  start: number;
  total: number;
  sections: SectionData[];
}
/**
 * `left_out` says why a row of cards isn't in the deck: a notice's code, or other-section.
 */
export interface RowData {
  number: number;
  cells: string[];
  job: "cards" | "title" | "header" | "question" | "section" | "join" | "skip";
  section: string | null;
  left_out: string | null;
}
/**
 * `start` is the place of its first row in the whole grid, counting from 0.
 */
export interface SectionData {
  name: string;
  rows: number;
  start: number;
}
/**
 * A tutorial's `texts` are shown in turn, and the first `pauses` of them wait to be read.
 */
export interface Guide {
  step: number;
  steps: number;
  texts: string[];
  pauses: number;
  task: Task | null;
}
/**
 * The learner's move, and its `text`. A `question` stands in for that until they slip.
 */
export interface Task {
  move: Move;
  text: string;
  question: string | null;
  correction: string;
}
export interface Pass {
  type: "pass";
  target: number;
}
export interface Health {
  status: string;
}
export interface Hello {
  paced?: boolean;
  answers?: boolean;
  since?: Since | null;
  language?: string | null;
  page?: string | null;
  type: "hello";
  token?: string | null;
}
export interface Hint {
  move: Move;
  suggestion: string;
  because: string[];
  text: string;
  reasons: {
    [k: string]: unknown;
  }[];
}
export interface Hinted {
  version: number;
  hint: Hint | null;
}
export interface Identity {
  name: string;
  picture?: string | null;
}
/**
 * A 202: the same call is to be sent again. `ahead` counts like calls from the same address.
 */
export interface InLine {
  ahead: number;
}
export interface InQueue {
  id: number;
  token: string;
}
/**
 * With `bot`, the caller says that it is a program, and is shown as one.
 */
export interface Joining {
  name: string;
  picture?: string | null;
  token?: string | null;
  bot?: boolean;
  seat?: number | null;
}
/**
 * `columns` go by number from 1 or by heading: {"3": "skip"}. `rows` go by number or range:
 * {"5-9": "skip"}. `cells` go by row and column: {"5:2": "le chat"}. `dialogue` is the dialogue's
 * language, and one of ours fills in what isn't given.
 */
export interface ListChoices {
  title?: boolean | null;
  header?: boolean | null;
  numbered?: boolean | null;
  words?: boolean | null;
  markup?: boolean | null;
  hidden?: boolean | null;
  separator?: string | null;
  row_separator?: string | null;
  layout?: ("rows" | "blocks" | "alternate" | "named" | "sections") | null;
  encoding?: string | null;
  sheet?: string | null;
  columns?: {
    [k: string]: "cards" | "family" | "picture" | "section" | "option" | "key" | "skip";
  } | null;
  rows?: {
    [k: string]: "cards" | "title" | "header" | "question" | "section" | "join" | "skip";
  } | null;
  cells?: {
    [k: string]: string;
  } | null;
  sections?: string[] | null;
  partners?: boolean | null;
  copies?: number | null;
  name?: string | null;
  question?: string | null;
  yes?: string | null;
  no?: string | null;
  go_fish?: string | null;
  dialogue?: string | null;
  languages?: (string | null)[] | null;
  ask_by?: number | string | null;
  families?: number | null;
}
/**
 * What has come on a channel since it was last asked.
 */
export interface Mail {
  channel: string;
  messages: TableMessage[];
}
/**
 * Only the parts that changed. A snapshot has them all, and its events are history.
 *
 * `waits` are the clocks that run because somebody is away; a snapshot without it has none.
 */
export interface Update {
  type: "update";
  snapshot?: boolean;
  table?: Table;
  you?: You;
  rules?: Rules;
  cued?: Rules | null;
  question?: Question | null;
  notices?: Notice[];
  version?: number;
  events?: GameEvent[];
  state?: Position | null;
  clock?: Clock | null;
  waits?: Clock[];
  reaction?: Reaction;
}
/**
 * An ask that waits to be played until its `target` has answered.
 */
export interface Question {
  seat: number;
  target: number;
  line: Line;
}
/**
 * `text` is the `message` worded with its `args`.
 */
export interface Notice {
  id: number;
  kind: string;
  seat: number | null;
  message: string;
  args: {
    [k: string]: string | number | string[];
  };
  text: string;
}
/**
 * `fouls` can be asked for at the cost of the turn. `hands` is for open hands.
 *
 * Under recall, `prompts` has the answers to pick from, by the family of the card asked from.
 */
export interface Position {
  seat: number | null;
  turn: number;
  hand: string[];
  hand_sizes: number[];
  pond_size: number;
  scores: number[];
  books: string[][];
  over: boolean;
  winners: number[];
  legal_moves: (Ask | Pass)[];
  claimable: string[];
  first: number;
  open_families: string[];
  ending: ("all-books" | "pond-and-hand" | "first-out" | "stall" | "majority") | null;
  prompt: Line | null;
  result: Line[];
  fouls: string[];
  prompts?: {
    [k: string]: Candidate[];
  };
  hands: string[][] | null;
  guide?: Guide;
}
export interface Reaction {
  seat: number;
  picture: string;
  text: string;
}
export interface Moved {
  version: number;
  type: "moved";
  id: string | number;
}
export interface Refused {
  code: string;
  message: string;
  type: "refused";
  id: string | number;
}
export interface Pong {
  type: "pong";
}
export interface Memory {
  seats: SeatFacts[];
  lines: string[];
}
export interface SeatFacts {
  seat: number;
  name: string;
  holds: Fact[];
  lacks: Fact[];
  text: string;
}
export interface MissedClaim {
  story: string;
  puzzle: Puzzle;
}
/**
 * `hand` has only the cards that bear on it. `left` lists the families in play, if few are.
 */
export interface Puzzle {
  kind: PuzzleKind;
  level: number | null;
  question: string;
  game: string;
  rules: string[];
  deck: Deck;
  family: string | null;
  seat: number;
  players: PuzzlePlayer[];
  hand: string[];
  pond: number | null;
  left: string[];
  about_clues: string;
  clues: PuzzleClue[];
  choices: PuzzleChoice[];
  solution: Explanation;
}
export interface PuzzlePlayer {
  name: string;
  team: number | null;
  cards: number;
}
/**
 * One ask. `got` is how many cards were handed over.
 */
export interface PuzzleClue {
  what: string;
  text: string;
  got: number;
  outcome: string;
}
/**
 * That `seat` has `what`, a family or a card. It is `right` if the clues prove it.
 */
export interface PuzzleChoice {
  text: string;
  reasons: PuzzleReason[];
  seat: number;
  what: string;
  right: boolean;
}
export interface MissedClaims {
  claims: MissedClaim[];
}
/**
 * `given` is what the word was taken for. With none, `skill` says how nothing was given:
 * "I don't know" to ask, or "Go fish" to answer.
 */
export interface Mistake {
  skill: ("ask" | "answer") | null;
  given: string | null;
  count: number;
}
export interface Moment {
  kind: "mistake" | "good-choice" | "good-luck" | "bad-luck";
  seat: number;
  step: number;
  move: Move;
  expert_move: Move | null;
  chance: number;
  expert_chance: number;
  later_chance: number | null;
  title: string;
  lines: string[];
}
export interface Moving {
  id: string | number;
  version: number;
  move: {
    [k: string]: unknown;
  };
}
export interface NextStep {
  version: number;
}
export interface NoticeData {
  code: string;
  text: string;
  row: number | null;
  fixes: FixData[];
}
/**
 * The choices to offer, each with its name, and the dialogue of each of our languages.
 */
export interface OfferedData {
  languages: {
    [k: string]: string;
  };
  encodings: {
    [k: string]: string;
  };
  separators: {
    [k: string]: string;
  };
  dialogues: {
    [k: string]: DialogueData;
  };
}
export interface Opened {
  code: string;
  host_token: string;
}
export interface OpenedClass {
  tables: ClassTable[];
}
export interface OpenedClassroom {
  code: string;
  teacher_token: string;
}
/**
 * With a random `token` of the caller's own making, a call that is sent twice counts once.
 */
export interface OwnToken {
  token?: string | null;
}
/**
 * While it is `covered`, by a curtain or by cards in the air, the seat's timer doesn't run.
 */
export interface Shown {
  type: "shown";
  version: number;
  covered?: boolean;
}
export interface Ping {
  type: "ping";
}
export interface SocketMove {
  id: string | number;
  version: number;
  move: {
    [k: string]: unknown;
  };
  type: "move";
}
/**
 * JPEG files in base64, by the ids that a deck gives its photos.
 */
export interface PhotoFiles {
  photos: {
    [k: string]: string;
  };
}
export interface Player {
  seat: number;
  name: string;
  bot: string | null;
  picture: string | null;
  team: number | null;
  score: number;
  winner: boolean;
  asks: number;
  hits: number;
  expected_hits: number | null;
  summary: string;
}
export interface Posed {
  version: number;
  check: Check | null;
}
/**
 * The usual `paper` is A4, without `backs`.
 */
export interface Printing {
  preset?: string | null;
  rules?: {
    [k: string]: unknown;
  };
  paper?: "a4" | "letter";
  backs?: boolean;
}
export interface Problem {
  code: string;
  message: string;
}
export interface ProblemData {
  code: string;
  message: string;
  row: number | null;
  fixes: FixData[];
}
export interface PupilChange {
  name?: string;
  table?: number | null;
}
export interface PupilFigures {
  tries: number;
  right: number;
  met: number;
  right_first: number;
  name: string;
  words: WordFigures[];
}
/**
 * `cue` is what the word's card shows. With partners, `word` has both, as in "4 + 6".
 */
export interface WordFigures {
  tries: number;
  right: number;
  met: number;
  right_first: number;
  word: string;
  cue: string;
  mistakes: Mistake[];
}
export interface Reacting {
  picture: string;
}
/**
 * One record's result, or else why it has none.
 */
export interface ReadResult {
  result: GameResult | null;
  problem: string | null;
}
export interface ReadResults {
  results: ReadResult[];
}
/**
 * Either `deck` or `problem`. `listed` counts the families before any were picked.
 */
export interface ReadingData {
  deck: Deck | null;
  listed: number;
  problem: ProblemData | null;
  notices: NoticeData[];
  source: SourceData | null;
  sheets: string[];
  grid: GridData | null;
}
/**
 * An opened file, as text to edit.
 */
export interface SourceData {
  text: string;
  separator: string | null;
}
/**
 * `family` is that of the card tapped, or null for "Go fish".
 */
export interface RecallAnswer {
  version: number;
  family: string | null;
}
/**
 * `family` is that of the card asked from. `word` is null for "I don't know".
 */
export interface RecallAsk {
  version: number;
  target: number;
  family: string;
  word: string | null;
}
export interface RecordTexts {
  /**
   * @maxItems 100
   */
  records: string[];
}
/**
 * `game` is the one to put away, so that asking twice deals once.
 */
export interface Redeal {
  game: number;
}
export interface Remembered {
  version: number;
  memory: Memory;
}
/**
 * Words come hardest first. `hardest` is a deck of them, if any was missed.
 *
 * `of_pairs` says that all of them are from games of partners.
 */
export interface Report {
  tries: number;
  right: number;
  met: number;
  right_first: number;
  title: string;
  of_pairs: boolean;
  pupils: PupilFigures[];
  words: WordFigures[];
  hardest: Deck | null;
}
export interface ReportFile {
  report: Report;
  format: "csv" | "xlsx";
}
export interface Request {}
export interface Review {
  kind: string;
  version: number;
  title: string;
  moments: Moment[];
  rules: RulesWithDeck;
  finished: boolean;
  result: string[];
  notes: string[];
  players: Player[];
  steps: Step[];
  findings: Finding[];
}
export interface RulesWithDeck {
  [k: string]: OptionValue | Deck;
}
export interface Step {
  number: number;
  seat: number | null;
  move: Move | null;
  title: string;
  bot: string | null;
  timeout: boolean;
  lines: Said[];
  clues: string[];
  known: string[];
  private: string[];
  chance: number | null;
  turn: number | null;
  hands: string[][];
  pond_size: number;
  books: string[][];
  scores: number[];
}
export interface Said {
  text: string;
  speaker: number | null;
  kind: string;
  seen_by: number | null;
  secret: string | null;
}
/**
 * `deck` is a deck, or the name of a built-in one. The usual `format` is JSON.
 */
export interface Saving {
  deck:
    | {
        [k: string]: unknown;
      }
    | string;
  format?: "json" | "xlsx";
}
export interface Season {
  results: GameResult[];
}
export interface Seated {
  seat: number;
  token: string;
}
export interface Seen {
  version: number;
  view: View | null;
  hands?: string[][];
}
export interface View {
  seat: number | null;
  turn: number;
  hand: string[];
  hand_sizes: number[];
  pond_size: number;
  scores: number[];
  books: string[][];
  over: boolean;
  winners: number[];
  legal_moves: (Ask | Pass)[];
  claimable: string[];
  first: number;
  open_families: string[];
  ending: ("all-books" | "pond-and-hand" | "first-out" | "stall" | "majority") | null;
  rules: RulesWithDeck;
  events: GameEvent[];
}
/**
 * `agree_to` names the relay, the first time that it is used.
 */
export interface Sharing {
  on?: boolean;
  agree_to?: string;
  guests_may_open?: boolean;
}
/**
 * The whole file as `html`, and its `style` and `body` to show in a page.
 */
export interface SheetData {
  name: string;
  cards: number;
  pages: number;
  advice: string;
  style: string;
  body: string;
  html: string;
}
export interface StandIn {
  bot?: string;
}
export interface Standing {
  name: string;
  games: number;
  wins: number;
  claims_right: number;
  claims_wrong: number;
  rating: number;
}
export interface Standings {
  games: number;
  players: Standing[];
}
export interface Starting {
  fill?: string | null;
}
export interface Switch {
  on: boolean;
}
export interface TransferAsked {
  id: string;
  token: string;
  check: string;
}
/**
 * JPEG files in base64, by the ids that a deck gives its photos.
 */
export interface Upload {
  photos: {
    [k: string]: string;
  };
}
/**
 * A receipt for each photo, by its id. A setup takes them as its `photos`.
 */
export interface Uploaded {
  photos: {
    [k: string]: string;
  };
}
/**
 * `line` gives the right answer, which names `family`. `remark` says what was amiss.
 */
export interface Verdict {
  right: boolean;
  family: string;
  line: Line;
  remark: string | null;
}
export interface Versioned {
  version: number;
}
/**
 * `file` is a file in base64, in place of `text`. Of the grid's rows, `grid_start` are passed
 * over, and `grid_rows` are sent, or 250. `photos` has the id of each picture file that
 * the list may name.
 */
export interface WordList {
  text?: string;
  file?: string | null;
  filename?: string;
  choices?: ListChoices;
  photos?: {
    [k: string]: string;
  };
  seed?: number | null;
  grid_start?: number;
  grid_rows?: number;
}
