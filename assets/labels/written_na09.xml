<document>
  <sentences docid="written_na09">
    <amr id="written_na09.1" order="1" />
    <amr id="written_na09.2" order="2" />
    <amr id="written_na09.3" order="3" />
    <amr id="written_na09.4" order="4" />
    <amr id="written_na09.5" order="5" />
    <amr id="written_na09.6" order="6" />
    <amr id="written_na09.7" order="7" />
    <amr id="written_na09.8" order="8" />
    <amr id="written_na09.9" order="9" />
    <amr id="written_na09.10" order="10" />
    <amr id="written_na09.11" order="11" />
    <amr id="written_na09.12" order="12" />
    <amr id="written_na09.13" order="13" />
    <amr id="written_na09.14" order="14" />
    <amr id="written_na09.15" order="15" />
    <amr id="written_na09.16" order="16" />
    <amr id="written_na09.17" order="17" />
    <amr id="written_na09.18" order="18" />
    <amr id="written_na09.19" order="19" />
    <amr id="written_na09.20" order="20" />
    <amr id="written_na09.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na09.2" variable="y" concept="you" />
        <implicitrole id="written_na09.4" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_na09.6" variable="y" concept="you" />
        <mention id="written_na09.7" variable="y" concept="you" />
        <mention id="written_na09.8" variable="y" concept="you" />
        <implicitrole id="written_na09.8" parentvariable="m2" parentconcept="meet-03" argument="ARG0" />
        <implicitrole id="written_na09.9" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_na09.10" variable="y" concept="you" />
        <mention id="written_na09.11" variable="i" concept="i" />
        <implicitrole id="written_na09.13" parentvariable="f" parentconcept="fill-01" argument="ARG0" />
        <implicitrole id="written_na09.13" parentvariable="l" parentconcept="lower-05" argument="ARG0" />
        <mention id="written_na09.17" variable="y" concept="you" />
        <implicitrole id="written_na09.17" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_na09.18" variable="y" concept="you" />
        <mention id="written_na09.19" variable="y" concept="you" />
        <implicitrole id="written_na09.20" parentvariable="a3" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_na09.20" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_na09.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na09.4" variable="p" concept="person" />
        <mention id="written_na09.4" variable="h2" concept="he" />
        <mention id="written_na09.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na09.4" variable="t" concept="thing" />
        <mention id="written_na09.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na09.6" variable="l" concept="list-01" />
        <mention id="written_na09.7" variable="i" concept="it" />
        <mention id="written_na09.10" variable="p" concept="page" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na09.8" variable="p" concept="person" />
        <implicitrole id="written_na09.8" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <implicitrole id="written_na09.8" parentvariable="m2" parentconcept="meet-03" argument="ARG1" />
        <mention id="written_na09.9" variable="s" concept="she" />
        <implicitrole id="written_na09.10" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
        <mention id="written_na09.11" variable="y" concept="you" />
        <mention id="written_na09.14" variable="s" concept="she" />
        <mention id="written_na09.16" variable="s" concept="she" />
        <implicitrole id="written_na09.16" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <implicitrole id="written_na09.19" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_na09.20" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na09.8" variable="m2" concept="meet-03" />
        <mention id="written_na09.9" variable="i" concept="it" />
        <mention id="written_na09.19" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na09.10" variable="f" concept="figure" />
        <mention id="written_na09.13" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na09.12" variable="s" concept="silent" />
        <mention id="written_na09.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na09.14" variable="p2" concept="person" />
        <mention id="written_na09.16" variable="h" concept="he" />
        <implicitrole id="written_na09.16" parentvariable="p" parentconcept="persuade-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na09.14" variable="n" concept="need-01" />
        <mention id="written_na09.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na09.17" variable="t" concept="threaten-01" />
        <mention id="written_na09.18" variable="b" concept="bluff-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na09.18" variable="c2" concept="company" />
        <mention id="written_na09.21" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na09.20" variable="a2" concept="answer-01" />
        <mention id="written_na09.20" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
