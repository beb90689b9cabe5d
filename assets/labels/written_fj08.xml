<document>
  <sentences docid="written_fj08">
    <amr id="written_fj08.1" order="1" />
    <amr id="written_fj08.2" order="2" />
    <amr id="written_fj08.3" order="3" />
    <amr id="written_fj08.4" order="4" />
    <amr id="written_fj08.5" order="5" />
    <amr id="written_fj08.6" order="6" />
    <amr id="written_fj08.7" order="7" />
    <amr id="written_fj08.8" order="8" />
    <amr id="written_fj08.9" order="9" />
    <amr id="written_fj08.10" order="10" />
    <amr id="written_fj08.11" order="11" />
    <amr id="written_fj08.12" order="12" />
    <amr id="written_fj08.13" order="13" />
    <amr id="written_fj08.14" order="14" />
    <amr id="written_fj08.15" order="15" />
    <amr id="written_fj08.16" order="16" />
    <amr id="written_fj08.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj08.1" variable="m" concept="media" />
        <mention id="written_fj08.5" variable="m" concept="media" />
        <implicitrole id="written_fj08.8" parentvariable="b" parentconcept="bias-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj08.1" variable="s" concept="story" />
        <mention id="written_fj08.2" variable="i" concept="it" />
        <mention id="written_fj08.3" variable="i" concept="it" />
        <implicitrole id="written_fj08.6" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_fj08.7" variable="i" concept="it" />
        <mention id="written_fj08.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj08.3" variable="y" concept="you" />
        <mention id="written_fj08.12" variable="i" concept="i" />
        <mention id="written_fj08.13" variable="y" concept="you" />
        <mention id="written_fj08.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj08.4" variable="n" concept="newspaper" />
        <mention id="written_fj08.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj08.8" variable="i" concept="i" />
        <mention id="written_fj08.10" variable="y" concept="you" />
        <mention id="written_fj08.11" variable="i" concept="i" />
        <mention id="written_fj08.12" variable="y" concept="you" />
        <mention id="written_fj08.13" variable="i" concept="i" />
        <mention id="written_fj08.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj08.9" variable="w" concept="we" />
        <mention id="written_fj08.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj08.10" variable="n" concept="newsroom" />
        <mention id="written_fj08.14" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj08.14" variable="e" concept="everybody" />
        <mention id="written_fj08.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj08.15" variable="s" concept="see-01" />
        <mention id="written_fj08.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
