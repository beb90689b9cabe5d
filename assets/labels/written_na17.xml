<document>
  <sentences docid="written_na17">
    <amr id="written_na17.1" order="1" />
    <amr id="written_na17.2" order="2" />
    <amr id="written_na17.3" order="3" />
    <amr id="written_na17.4" order="4" />
    <amr id="written_na17.5" order="5" />
    <amr id="written_na17.6" order="6" />
    <amr id="written_na17.7" order="7" />
    <amr id="written_na17.8" order="8" />
    <amr id="written_na17.9" order="9" />
    <amr id="written_na17.10" order="10" />
    <amr id="written_na17.11" order="11" />
    <amr id="written_na17.12" order="12" />
    <amr id="written_na17.13" order="13" />
    <amr id="written_na17.14" order="14" />
    <amr id="written_na17.15" order="15" />
    <amr id="written_na17.16" order="16" />
    <amr id="written_na17.17" order="17" />
    <amr id="written_na17.18" order="18" />
    <amr id="written_na17.19" order="19" />
    <amr id="written_na17.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na17.1" variable="y" concept="you" />
        <implicitrole id="written_na17.2" parentvariable="r" parentconcept="resist-01" argument="ARG0" />
        <implicitrole id="written_na17.2" parentvariable="c" parentconcept="check-01" argument="ARG0" />
        <implicitrole id="written_na17.4" parentvariable="t" parentconcept="take-off-07" argument="ARG0" />
        <implicitrole id="written_na17.4" parentvariable="r" parentconcept="remove-01" argument="ARG0" />
        <implicitrole id="written_na17.5" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <implicitrole id="written_na17.5" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="written_na17.6" variable="y" concept="you" />
        <mention id="written_na17.7" variable="y" concept="you" />
        <mention id="written_na17.8" variable="y" concept="you" />
        <mention id="written_na17.11" variable="y" concept="you" />
        <mention id="written_na17.12" variable="y" concept="you" />
        <mention id="written_na17.13" variable="y" concept="you" />
        <implicitrole id="written_na17.13" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_na17.15" variable="y" concept="you" />
        <implicitrole id="written_na17.16" parentvariable="b" parentconcept="back-up-04" argument="ARG0" />
        <mention id="written_na17.17" variable="y" concept="you" />
        <implicitrole id="written_na17.18" parentvariable="h" parentconcept="honest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na17.1" variable="p" concept="phone" />
        <mention id="written_na17.2" variable="i" concept="it" />
        <implicitrole id="written_na17.4" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_na17.6" variable="d" concept="device" />
        <mention id="written_na17.11" variable="h" concept="handset" />
        <mention id="written_na17.12" variable="i" concept="it" />
        <mention id="written_na17.15" variable="y2" concept="you" />
        <mention id="written_na17.16" variable="i" concept="it" />
        <mention id="written_na17.17" variable="i" concept="it" />
        <implicitrole id="written_na17.20" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na17.1" variable="f" concept="fall-01" />
        <mention id="written_na17.18" variable="a" concept="accident" />
        <implicitrole id="written_na17.19" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na17.2" variable="c" concept="check-01" />
        <mention id="written_na17.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na17.4" variable="c2" concept="card" />
        <mention id="written_na17.13" variable="c2" concept="card" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na17.6" variable="p" concept="port" />
        <mention id="written_na17.7" variable="p" concept="port" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na17.8" variable="a" concept="absorb-01" />
        <mention id="written_na17.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na17.9" variable="c" concept="company" />
        <mention id="written_na17.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na17.11" variable="i2" concept="in-front-of" />
        <mention id="written_na17.12" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na17.13" variable="p2" concept="person" />
        <mention id="written_na17.14" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na17.13" variable="p" concept="phone" />
        <implicitrole id="written_na17.13" parentvariable="p3" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na17.18" variable="t" concept="technician" />
        <mention id="written_na17.19" variable="s2" concept="she" />
        <mention id="written_na17.20" variable="s" concept="she" />
        <implicitrole id="written_na17.20" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_na17.20" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na17.20" variable="r" concept="repair-01" />
        <implicitrole id="written_na17.20" parentvariable="b2" parentconcept="begin-01" argument="ARG1" />
        <implicitrole id="written_na17.20" parentvariable="q" parentconcept="quote-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
