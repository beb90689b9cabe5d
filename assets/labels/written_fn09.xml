<document>
  <sentences docid="written_fn09">
    <amr id="written_fn09.1" order="1" speaker="flyover_jo" />
    <amr id="written_fn09.2" order="2" speaker="flyover_jo" />
    <amr id="written_fn09.3" order="3" speaker="flyover_jo" />
    <amr id="written_fn09.4" order="4" speaker="flyover_jo" />
    <amr id="written_fn09.5" order="5" speaker="Anselm" />
    <amr id="written_fn09.6" order="6" speaker="Anselm" />
    <amr id="written_fn09.7" order="7" speaker="kpatel" />
    <amr id="written_fn09.8" order="8" speaker="kpatel" />
    <amr id="written_fn09.9" order="9" speaker="Anselm" />
    <amr id="written_fn09.10" order="10" speaker="Anselm" />
    <amr id="written_fn09.11" order="11" speaker="Anselm" />
    <amr id="written_fn09.12" order="12" speaker="flyover_jo" />
    <amr id="written_fn09.13" order="13" speaker="kpatel" />
    <amr id="written_fn09.14" order="14" speaker="flyover_jo" />
    <amr id="written_fn09.15" order="15" speaker="flyover_jo" />
    <amr id="written_fn09.16" order="16" speaker="Anselm" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn09.1" variable="i" concept="i" />
        <mention id="written_fn09.3" variable="i" concept="i" />
        <mention id="written_fn09.11" variable="p3" concept="person" />
        <mention id="written_fn09.12" variable="i" concept="i" />
        <mention id="written_fn09.13" variable="y" concept="you" />
        <mention id="written_fn09.14" variable="i" concept="i" />
        <mention id="written_fn09.15" variable="i" concept="i" />
        <mention id="written_fn09.16" variable="y" concept="you" />
        <mention id="written_fn09.16" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn09.1" variable="p" concept="person" />
        <mention id="written_fn09.2" variable="s" concept="she" />
        <mention id="written_fn09.7" variable="s2" concept="she" />
        <implicitrole id="written_fn09.7" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fn09.11" variable="p2" concept="person" />
        <mention id="written_fn09.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn09.2" variable="p" concept="pat-01" />
        <implicitrole id="written_fn09.3" parentvariable="o2" parentconcept="object-01" argument="ARG1" />
        <mention id="written_fn09.4" variable="t" concept="this" />
        <mention id="written_fn09.5" variable="i" concept="it" />
        <mention id="written_fn09.5" variable="i2" concept="it" />
        <mention id="written_fn09.7" variable="e" concept="event" />
        <implicitrole id="written_fn09.15" parentvariable="c2" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn09.5" variable="c2" concept="court" />
        <implicitrole id="written_fn09.5" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fn09.6" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn09.5" variable="s2" concept="say-01" />
        <mention id="written_fn09.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn09.7" variable="t2" concept="they" />
        <mention id="written_fn09.8" variable="t2" concept="they" />
        <mention id="written_fn09.16" variable="a" concept="agency" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn09.7" variable="i" concept="i" />
        <mention id="written_fn09.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn09.8" variable="m" concept="man" />
        <mention id="written_fn09.9" variable="h2" concept="he" />
        <mention id="written_fn09.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn09.9" variable="w" concept="warn-01" />
        <mention id="written_fn09.9" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn09.9" variable="g" concept="government-organization" />
        <implicitrole id="written_fn09.11" parentvariable="r" parentconcept="respond-01" argument="ARG0" />
        <implicitrole id="written_fn09.11" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn09.9" variable="d" concept="do-02" />
        <mention id="written_fn09.11" variable="f" concept="fail-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn09.12" variable="r" concept="recommend-01" />
        <mention id="written_fn09.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn09.12" variable="p" concept="profile-01" />
        <implicitrole id="written_fn09.13" parentvariable="e2" parentconcept="enthusiastic-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn09.13" variable="c" concept="cause-01" />
        <mention id="written_fn09.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fn09.15" variable="c2" concept="complain-01" />
        <mention id="written_fn09.16" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
