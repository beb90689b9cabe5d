<document>
  <sentences docid="written_fb07">
    <amr id="written_fb07.1" order="1" />
    <amr id="written_fb07.2" order="2" />
    <amr id="written_fb07.3" order="3" />
    <amr id="written_fb07.4" order="4" />
    <amr id="written_fb07.5" order="5" />
    <amr id="written_fb07.6" order="6" />
    <amr id="written_fb07.7" order="7" />
    <amr id="written_fb07.8" order="8" />
    <amr id="written_fb07.9" order="9" />
    <amr id="written_fb07.10" order="10" />
    <amr id="written_fb07.11" order="11" />
    <amr id="written_fb07.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb07.1" variable="t" concept="team" />
        <mention id="written_fb07.2" variable="t2" concept="they" />
        <mention id="written_fb07.3" variable="t" concept="they" />
        <mention id="written_fb07.4" variable="m" concept="man" />
        <mention id="written_fb07.9" variable="t" concept="they" />
        <mention id="written_fb07.10" variable="t" concept="they" />
        <mention id="written_fb07.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb07.1" variable="h" concept="hit-01" />
        <mention id="written_fb07.3" variable="t2" concept="thing" />
        <mention id="written_fb07.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb07.2" variable="s" concept="shoot-02" />
        <mention id="written_fb07.9" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb07.2" variable="l" concept="lab" />
        <mention id="written_fb07.9" variable="d" concept="dog" />
        <mention id="written_fb07.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb07.2" variable="p" concept="person" />
        <mention id="written_fb07.10" variable="s2" concept="she" />
        <mention id="written_fb07.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb07.4" variable="p2" concept="procedure" />
        <mention id="written_fb07.5" variable="p2" concept="procedure" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb07.11" variable="s2" concept="settle-02" />
        <mention id="written_fb07.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
