<document>
  <sentences docid="written_fo10">
    <amr id="written_fo10.1" order="1" speaker="Farrukh" />
    <amr id="written_fo10.2" order="2" speaker="Farrukh" />
    <amr id="written_fo10.3" order="3" speaker="Farrukh" />
    <amr id="written_fo10.4" order="4" speaker="Farrukh" />
    <amr id="written_fo10.5" order="5" speaker="patriot1776" />
    <amr id="written_fo10.6" order="6" speaker="patriot1776" />
    <amr id="written_fo10.7" order="7" speaker="patriot1776" />
    <amr id="written_fo10.8" order="8" speaker="Farrukh" />
    <amr id="written_fo10.9" order="9" speaker="Farrukh" />
    <amr id="written_fo10.10" order="10" speaker="Maeve" />
    <amr id="written_fo10.11" order="11" speaker="Maeve" />
    <amr id="written_fo10.12" order="12" speaker="Maeve" />
    <amr id="written_fo10.13" order="13" speaker="patriot1776" />
    <amr id="written_fo10.14" order="14" speaker="patriot1776" />
    <amr id="written_fo10.15" order="15" speaker="Maeve" />
    <amr id="written_fo10.16" order="16" speaker="Farrukh" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo10.2" variable="i" concept="i" />
        <mention id="written_fo10.4" variable="i" concept="i" />
        <mention id="written_fo10.6" variable="y" concept="you" />
        <mention id="written_fo10.8" variable="i" concept="i" />
        <mention id="written_fo10.9" variable="i" concept="i" />
        <mention id="written_fo10.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo10.2" variable="m" concept="mosque" />
        <implicitrole id="written_fo10.2" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="written_fo10.4" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo10.2" variable="s3" concept="station" />
        <mention id="written_fo10.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo10.4" variable="w" concept="window" />
        <mention id="written_fo10.16" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo10.4" variable="p" concept="person" />
        <mention id="written_fo10.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo10.4" variable="f2" concept="follow-01" />
        <mention id="written_fo10.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo10.5" variable="i" concept="i" />
        <mention id="written_fo10.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo10.6" variable="p2" concept="problem" />
        <mention id="written_fo10.8" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo10.7" variable="p" concept="person" />
        <mention id="written_fo10.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo10.10" variable="i" concept="i" />
        <mention id="written_fo10.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo10.10" variable="t" concept="thing" />
        <mention id="written_fo10.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo10.13" variable="p2" concept="person" />
        <mention id="written_fo10.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo10.13" variable="g" concept="government-organization" />
        <mention id="written_fo10.14" variable="t2" concept="they" />
        <mention id="written_fo10.15" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
