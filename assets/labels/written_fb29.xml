<document>
  <sentences docid="written_fb29">
    <amr id="written_fb29.1" order="1" speaker="Fenwick" />
    <amr id="written_fb29.2" order="2" speaker="Fenwick" />
    <amr id="written_fb29.3" order="3" speaker="TXgranny" />
    <amr id="written_fb29.4" order="4" speaker="TXgranny" />
    <amr id="written_fb29.5" order="5" speaker="TXgranny" />
    <amr id="written_fb29.6" order="6" speaker="Fenwick" />
    <amr id="written_fb29.7" order="7" speaker="Fenwick" />
    <amr id="written_fb29.8" order="8" speaker="Jin-ho" />
    <amr id="written_fb29.9" order="9" speaker="Fenwick" />
    <amr id="written_fb29.10" order="10" speaker="TXgranny" />
    <amr id="written_fb29.11" order="11" speaker="TXgranny" />
    <amr id="written_fb29.12" order="12" speaker="TXgranny" />
    <amr id="written_fb29.13" order="13" speaker="Fenwick" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb29.1" variable="m" concept="man" />
        <mention id="written_fb29.4" variable="h2" concept="he" />
        <mention id="written_fb29.5" variable="h" concept="he" />
        <mention id="written_fb29.6" variable="h" concept="he" />
        <mention id="written_fb29.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb29.1" variable="d" concept="do-02" />
        <mention id="written_fb29.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb29.1" variable="s2" concept="steal-01" />
        <mention id="written_fb29.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb29.1" variable="c" concept="club" />
        <mention id="written_fb29.4" variable="c2" concept="club" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb29.2" variable="d" concept="defend-01" />
        <mention id="written_fb29.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb29.3" variable="i" concept="i" />
        <mention id="written_fb29.10" variable="i" concept="i" />
        <mention id="written_fb29.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb29.4" variable="a" concept="and" />
        <mention id="written_fb29.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb29.8" variable="c" concept="crime-02" />
        <mention id="written_fb29.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb29.8" variable="l2" concept="law" />
        <implicitrole id="written_fb29.9" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb29.9" variable="c" concept="city" />
        <mention id="written_fb29.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fb29.10" variable="r" concept="ring" />
        <mention id="written_fb29.13" variable="r" concept="ring" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fb29.10" variable="t2" concept="they" />
        <mention id="written_fb29.11" variable="m" concept="man" />
        <mention id="written_fb29.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fb29.12" variable="y" concept="you" />
        <mention id="written_fb29.13" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
