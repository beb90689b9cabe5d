<document>
  <sentences docid="written_ft12">
    <amr id="written_ft12.1" order="1" speaker="Yusuf_A" />
    <amr id="written_ft12.2" order="2" speaker="Yusuf_A" />
    <amr id="written_ft12.3" order="3" speaker="Yusuf_A" />
    <amr id="written_ft12.4" order="4" speaker="Yusuf_A" />
    <amr id="written_ft12.5" order="5" speaker="longtime_res" />
    <amr id="written_ft12.6" order="6" speaker="longtime_res" />
    <amr id="written_ft12.7" order="7" speaker="longtime_res" />
    <amr id="written_ft12.8" order="8" speaker="Yusuf_A" />
    <amr id="written_ft12.9" order="9" speaker="Yusuf_A" />
    <amr id="written_ft12.10" order="10" speaker="patriot1776" />
    <amr id="written_ft12.11" order="11" speaker="Yusuf_A" />
    <amr id="written_ft12.12" order="12" speaker="RevKaren" />
    <amr id="written_ft12.13" order="13" speaker="RevKaren" />
    <amr id="written_ft12.14" order="14" speaker="RevKaren" />
    <amr id="written_ft12.15" order="15" speaker="Yusuf_A" />
    <amr id="written_ft12.16" order="16" speaker="Yusuf_A" />
    <amr id="written_ft12.17" order="17" speaker="longtime_res" />
    <amr id="written_ft12.18" order="18" speaker="Yusuf_A" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft12.1" variable="b" concept="board" />
        <implicitrole id="written_ft12.1" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_ft12.2" parentvariable="a" parentconcept="approve-01" argument="ARG0" />
        <mention id="written_ft12.9" variable="t2" concept="they" />
        <mention id="written_ft12.13" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft12.1" variable="w" concept="we" />
        <mention id="written_ft12.3" variable="w" concept="we" />
        <mention id="written_ft12.4" variable="w2" concept="we" />
        <mention id="written_ft12.8" variable="w" concept="we" />
        <mention id="written_ft12.9" variable="w" concept="we" />
        <mention id="written_ft12.10" variable="y" concept="you" />
        <implicitrole id="written_ft12.13" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
        <implicitrole id="written_ft12.13" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_ft12.14" variable="y" concept="you" />
        <mention id="written_ft12.15" variable="w" concept="we" />
        <mention id="written_ft12.16" variable="w" concept="we" />
        <mention id="written_ft12.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft12.1" variable="m" concept="mosque" />
        <mention id="written_ft12.10" variable="m" concept="mosque" />
        <implicitrole id="written_ft12.17" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft12.2" variable="c" concept="church" />
        <mention id="written_ft12.6" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft12.2" variable="r" concept="road" />
        <mention id="written_ft12.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft12.4" variable="i" concept="i" />
        <mention id="written_ft12.8" variable="i" concept="i" />
        <mention id="written_ft12.11" variable="i" concept="i" />
        <mention id="written_ft12.13" variable="d" concept="doctor" />
        <mention id="written_ft12.15" variable="i" concept="i" />
        <mention id="written_ft12.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft12.4" variable="w" concept="woman" />
        <mention id="written_ft12.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft12.4" variable="h2" concept="hearing-02" />
        <mention id="written_ft12.5" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft12.5" variable="i" concept="i" />
        <mention id="written_ft12.6" variable="i" concept="i" />
        <mention id="written_ft12.7" variable="i2" concept="i" />
        <mention id="written_ft12.8" variable="y" concept="you" />
        <mention id="written_ft12.17" variable="i" concept="i" />
        <mention id="written_ft12.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft12.7" variable="a2" concept="and" />
        <implicitrole id="written_ft12.7" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft12.10" variable="c2" concept="country" />
        <mention id="written_ft12.11" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft12.10" variable="t" concept="they" />
        <mention id="written_ft12.11" variable="p" concept="person" />
        <mention id="written_ft12.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft12.12" variable="i" concept="i" />
        <implicitrole id="written_ft12.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ft12.13" variable="w3" concept="welcome-01" />
        <mention id="written_ft12.15" variable="t" concept="that" />
        <mention id="written_ft12.15" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ft12.14" variable="l2" concept="lose-03" />
        <mention id="written_ft12.16" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ft12.17" variable="m" concept="move-01" />
        <implicitrole id="written_ft12.18" parentvariable="s" parentconcept="suggest-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
