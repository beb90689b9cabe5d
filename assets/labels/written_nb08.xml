<document>
  <sentences docid="written_nb08">
    <amr id="written_nb08.1" order="1" />
    <amr id="written_nb08.2" order="2" />
    <amr id="written_nb08.3" order="3" />
    <amr id="written_nb08.4" order="4" />
    <amr id="written_nb08.5" order="5" />
    <amr id="written_nb08.6" order="6" />
    <amr id="written_nb08.7" order="7" />
    <amr id="written_nb08.8" order="8" />
    <amr id="written_nb08.9" order="9" />
    <amr id="written_nb08.10" order="10" />
    <amr id="written_nb08.11" order="11" />
    <amr id="written_nb08.12" order="12" />
    <amr id="written_nb08.13" order="13" />
    <amr id="written_nb08.14" order="14" />
    <amr id="written_nb08.15" order="15" />
    <amr id="written_nb08.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb08.1" variable="c" concept="company" />
        <mention id="written_nb08.2" variable="c" concept="company" />
        <implicitrole id="written_nb08.4" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nb08.5" variable="f" concept="firm" />
        <mention id="written_nb08.6" variable="i" concept="it" />
        <mention id="written_nb08.7" variable="p" concept="person" />
        <implicitrole id="written_nb08.8" parentvariable="f" parentconcept="found-01" argument="ARG1" />
        <mention id="written_nb08.9" variable="w" concept="we" />
        <implicitrole id="written_nb08.9" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_nb08.11" variable="c2" concept="customer" />
        <implicitrole id="written_nb08.12" parentvariable="s" parentconcept="supply-01" argument="ARG2" />
        <mention id="written_nb08.13" variable="o" concept="organization" />
        <implicitrole id="written_nb08.14" parentvariable="d2" parentconcept="dispute-01" argument="ARG0" />
        <implicitrole id="written_nb08.14" parentvariable="l" parentconcept="list-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb08.1" variable="r" concept="recall-02" />
        <mention id="written_nb08.7" variable="r" concept="recall-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb08.1" variable="s2" concept="scooter" />
        <mention id="written_nb08.5" variable="s3" concept="scooter" />
        <implicitrole id="written_nb08.5" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb08.1" variable="b" concept="battery" />
        <implicitrole id="written_nb08.2" parentvariable="o" parentconcept="overheat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb08.3" variable="f" concept="fire" />
        <mention id="written_nb08.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb08.3" variable="p2" concept="person" />
        <mention id="written_nb08.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb08.5" variable="p" concept="person" />
        <mention id="written_nb08.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb08.8" variable="p" concept="person" />
        <mention id="written_nb08.9" variable="h" concept="he" />
        <mention id="written_nb08.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb08.8" variable="c" concept="company" />
        <mention id="written_nb08.9" variable="t" concept="they" />
        <mention id="written_nb08.10" variable="p" concept="person" />
        <mention id="written_nb08.11" variable="i" concept="it" />
        <mention id="written_nb08.12" variable="p" concept="person" />
        <implicitrole id="written_nb08.14" parentvariable="d2" parentconcept="dispute-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb08.9" variable="c" concept="change-01" />
        <implicitrole id="written_nb08.9" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nb08.11" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb08.9" variable="s" concept="say-01" />
        <mention id="written_nb08.10" variable="a" concept="account" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb08.12" variable="e" concept="email-01" />
        <mention id="written_nb08.13" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb08.14" variable="l" concept="list-01" />
        <mention id="written_nb08.15" variable="t" concept="this" />
        <mention id="written_nb08.16" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb08.15" variable="p" concept="person" />
        <mention id="written_nb08.16" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
