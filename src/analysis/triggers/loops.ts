import { isWakeable, type Cue, type TriggerGraph, type TriggerNode } from './trigger-graph';

type Vertex = TriggerNode | Cue;

interface Visit {
  vertex: Vertex;
  order: number;
  /** The earliest visit, not yet in a loop, that this one leads back to. */
  low: number;
  closed: boolean;
  next: Vertex[];
}

function isNode(vertex: Vertex): vertex is TriggerNode {
  return 'outline' in vertex;
}

/**
 * Every entry that the starts lead to, among those that wake one another in a loop with it, or else alone. What wakes comes before what is
 * woken. This is Tarjan's search for strongly connected components, without recursion, which a long chain would overflow.
 */
export function loops(
  graph: TriggerGraph,
  starts: Iterable<TriggerNode> = graph.nodes.values(),
  silenced?: ReadonlySet<TriggerNode>,
): TriggerNode[][] {
  const visits = new Map<Vertex, Visit>();
  const open: Visit[] = [];
  const found: TriggerNode[][] = [];

  function onwardFrom(vertex: Vertex): Vertex[] {
    if (!isNode(vertex)) return [...vertex.owners].filter(isWakeable);
    if (silenced?.has(vertex)) return [];
    const linked = vertex.outline.links.flatMap((id) => graph.nodes.get(id) ?? []);
    return [...vertex.mentions, ...linked.filter(isWakeable)];
  }

  function begin(vertex: Vertex): Visit {
    const visit = { vertex, order: visits.size, low: visits.size, closed: false, next: onwardFrom(vertex) };
    visits.set(vertex, visit);
    open.push(visit);
    return visit;
  }

  function close(root: Visit): void {
    const members = open.splice(open.lastIndexOf(root));
    for (const member of members) member.closed = true;
    const nodes = members.map(({ vertex }) => vertex).filter(isNode);
    if (nodes.length > 0) found.push(nodes);
  }

  for (const start of starts) {
    const path = visits.has(start) ? [] : [begin(start)];
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const vertex = visit.next.pop();
      const known = vertex && visits.get(vertex);
      if (known) {
        if (!known.closed) visit.low = Math.min(visit.low, known.order);
      } else if (vertex) {
        path.push(begin(vertex));
      } else {
        path.pop();
        const caller = path.at(-1);
        if (visit.low === visit.order) close(visit);
        else if (caller) caller.low = Math.min(caller.low, visit.low);
      }
    }
  }
  return found.reverse();
}
