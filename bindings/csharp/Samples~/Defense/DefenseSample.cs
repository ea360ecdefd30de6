// Add this to an empty GameObject, give its runner a tower defence pack, and type greedy as its first bot.
#if UNITY_2021_3_OR_NEWER
using System.Collections.Generic;
using Sandtable;
using UnityEngine;

/// <summary>Shows each entity as a sphere, and logs each death.</summary>
[RequireComponent(typeof(SandtableRunner))]
public sealed class DefenseSample : MonoBehaviour {
    Dictionary<uint, GameObject> spheres = new Dictionary<uint, GameObject>();
    Dictionary<uint, GameObject> unseen = new Dictionary<uint, GameObject>();
    SandtableRunner host;
    uint died;

    void Awake() {
        host = GetComponent<SandtableRunner>();
        host.Started += () => died = host.Runner.State.Game.Word("died");
        host.EventHappened += happened => {
            if (happened.Kind == died) Debug.Log(host.Runner.State.Game.Text(happened.EntityTemplate) + " died");
        };
        host.Ended += outcome => Debug.Log(outcome);
    }

    void Update() {
        if (host.Runner == null) return;
        Dictionary<uint, GameObject> emptied = unseen;
        unseen = spheres;
        spheres = emptied;
        for (int i = 0; i < host.Runner.EntityCount; i++) {
            Entity entity = host.Runner.Entities[i];
            GameObject sphere;
            if (!unseen.TryGetValue(entity.Id, out sphere)) sphere = GameObject.CreatePrimitive(PrimitiveType.Sphere);
            unseen.Remove(entity.Id);
            spheres[entity.Id] = sphere;
            Vector2 position = host.PositionOf(entity);
            sphere.transform.position = new Vector3(position.x, -position.y, 0);
        }
        foreach (GameObject sphere in unseen.Values) Destroy(sphere);
        unseen.Clear();
    }
}
#endif
