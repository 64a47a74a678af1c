import {
  BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Intersection,
  type Object3D,
  type Raycaster,
  type Texture,
  type Vector3,
} from 'three';
import { Random } from '../../../core/model/random.js';
import type { Thing } from '../names.js';
import type { Furnishing, RoomPlan } from '../world/plan.js';
import { dust, sunShafts, viewThrough } from './daylight.js';
import { MODELS } from './furniture/index.js';
import type { Workshop } from './furniture/workshop.js';
import { Kit } from './kit.js';
import { glare, solidMesh } from './materials.js';
import { buildWalls, floorOf } from './walls.js';

/** A thing, or a part of one, that has a model of its own because it moves or is painted. */
export interface Prop extends Object3D {
  highlight(isOn: boolean): void;
}

export interface Hit {
  /** Undefined for a bare wall or floor. */
  readonly thing: Thing | undefined;
  readonly point: Vector3;
}

/** Where a furnishing's vertices begin and end in a merged geometry. */
type Spans = Map<Furnishing, readonly [start: number, end: number]>;

/** One room. All that stands still is a single mesh, in which each furnishing has its span. */
export class RoomSet extends Group {
  readonly #solid: Mesh;
  readonly #glowing: Mesh;
  readonly #solidSpans: Spans = new Map();
  readonly #glowingSpans: Spans = new Map();
  /** Draws one span of the solid mesh again, brighter. */
  readonly #sheen: Mesh;
  /** What a ray can meet, and the thing that it is a part of if it is a model of its own. */
  readonly #surfaces = new Map<Object3D, Thing | undefined>();
  readonly #props = new Map<Prop, Thing>();

  constructor(
    room: RoomPlan,
    usedSpots: readonly string[],
    textures: { boards: Texture; outdoors: Texture; spot: Texture },
  ) {
    super();
    const [kit, glow] = [new Kit(), new Kit()];

    for (const furnishing of room.furnishings) {
      this.#furnish(furnishing, { kit, glow, holdsNotes: usedSpots.includes(furnishing.id) });
      if (furnishing.kind === 'window')
        this.add(sunShafts(furnishing), dust(furnishing, textures.spot));
      if (furnishing.kind === 'window' || furnishing.kind === 'exit')
        this.#addSurface(viewThrough(furnishing, textures.outdoors), furnishing);
    }
    // What is behind is drawn last, so that its hidden pixels are never shaded.
    buildWalls(room, kit, glow);
    this.#solid = solidMesh(kit.toGeometry());
    const unlit = new MeshBasicMaterial({ vertexColors: true, fog: false, toneMapped: false });
    this.#glowing = new Mesh(glow.toGeometry(), unlit);
    for (const mesh of [this.#solid, this.#glowing, floorOf(room, textures.boards)])
      this.#addSurface(mesh);

    const shared = new BufferGeometry().setAttribute(
      'position',
      this.#solid.geometry.getAttribute('position'),
    );
    const sheen = glare({
      color: 0xffc070,
      opacity: 0.16,
      polygonOffset: true,
      polygonOffsetUnits: -4,
    });
    this.#sheen = new Mesh(shared, sheen);
    this.add(this.#sheen);
    this.highlight(undefined);
  }

  addProp(prop: Prop, thing: Thing): void {
    this.#props.set(prop, thing);
    this.#addSurface(prop, thing);
  }

  highlight(thing: Thing | undefined): void {
    const [start, end] = (thing && thing.kind !== 'note' && this.#solidSpans.get(thing)) || [0, 0];
    this.#sheen.geometry.setDrawRange(start, end - start);
    for (const [prop, owner] of this.#props) prop.highlight(owner === thing);
  }

  /** The nearest surface along a ray. */
  cast(ray: Raycaster): Hit | undefined {
    this.updateMatrixWorld();
    const hits = ray.intersectObjects([...this.#surfaces.keys()]);
    const hit = hits.find(({ object }) => object.visible);
    return hit && { thing: this.#ownerOf(hit), point: hit.point };
  }

  #ownerOf({ object, face }: Intersection): Thing | undefined {
    if (object !== this.#solid && object !== this.#glowing) {
      let model: Object3D | null = object;
      while (model && !this.#surfaces.has(model)) model = model.parent;
      return this.#surfaces.get(model ?? object);
    }
    const spans = object === this.#solid ? this.#solidSpans : this.#glowingSpans;
    const vertex = face?.a ?? -1;
    return [...spans].find(([, [start, end]]) => vertex >= start && vertex < end)?.[0];
  }

  #addSurface(object: Object3D, thing?: Thing): void {
    this.#surfaces.set(object, thing);
    this.add(object);
  }

  #furnish(furnishing: Furnishing, bench: Omit<Workshop, 'room' | 'random'>): void {
    const { kit, glow } = bench;
    const { kind, room, x, y = 0, z, turns } = furnishing;
    if (kind === 'lockbox') return;
    const [solidStart, glowStart] = [kit.vertices, glow.vertices];
    const shop = { ...bench, room, random: new Random(`${room} ${x} ${z}`) };
    const turn = [0, (turns * Math.PI) / 2, 0] as const;
    kit.group([x, y, z], turn, () => glow.group([x, y, z], turn, () => MODELS[kind](shop)));
    this.#solidSpans.set(furnishing, [solidStart, kit.vertices]);
    this.#glowingSpans.set(furnishing, [glowStart, glow.vertices]);
  }
}
