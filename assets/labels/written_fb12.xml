<document>
  <sentences docid="written_fb12">
    <amr id="written_fb12.1" order="1" speaker="lawdawg77" />
    <amr id="written_fb12.2" order="2" speaker="lawdawg77" />
    <amr id="written_fb12.3" order="3" speaker="Priyanka" />
    <amr id="written_fb12.4" order="4" speaker="lawdawg77" />
    <amr id="written_fb12.5" order="5" speaker="Priyanka" />
    <amr id="written_fb12.6" order="6" speaker="Priyanka" />
    <amr id="written_fb12.7" order="7" speaker="Priyanka" />
    <amr id="written_fb12.8" order="8" speaker="bubba_j" />
    <amr id="written_fb12.9" order="9" speaker="bubba_j" />
    <amr id="written_fb12.10" order="10" speaker="lawdawg77" />
    <amr id="written_fb12.11" order="11" speaker="bubba_j" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb12.1" variable="c" concept="camera" />
        <mention id="written_fb12.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb12.1" variable="c2" concept="city" />
        <mention id="written_fb12.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb12.4" variable="s" concept="shorten-04" />
        <mention id="written_fb12.5" variable="t2" concept="that" />
        <implicitrole id="written_fb12.5" parentvariable="o" parentconcept="outrageous-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb12.4" variable="r" concept="road" />
        <mention id="written_fb12.6" variable="c2" concept="corner" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb12.6" variable="p" concept="person" />
        <mention id="written_fb12.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb12.6" variable="b" concept="bone-01" />
        <mention id="written_fb12.7" variable="h2" concept="hit-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb12.8" variable="i" concept="i" />
        <mention id="written_fb12.9" variable="i" concept="i" />
        <mention id="written_fb12.10" variable="y" concept="you" />
        <implicitrole id="written_fb12.11" parentvariable="t" parentconcept="take-out-11" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb12.8" variable="t" concept="ticket" />
        <mention id="written_fb12.9" variable="i2" concept="it" />
        <mention id="written_fb12.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb12.8" variable="p" concept="person" />
        <mention id="written_fb12.9" variable="p3" concept="person" />
        <mention id="written_fb12.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb12.9" variable="p" concept="person" />
        <mention id="written_fb12.9" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
