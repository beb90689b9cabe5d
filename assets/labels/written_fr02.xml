<document>
  <sentences docid="written_fr02">
    <amr id="written_fr02.1" order="1" />
    <amr id="written_fr02.2" order="2" />
    <amr id="written_fr02.3" order="3" />
    <amr id="written_fr02.4" order="4" />
    <amr id="written_fr02.5" order="5" />
    <amr id="written_fr02.6" order="6" />
    <amr id="written_fr02.7" order="7" />
    <amr id="written_fr02.8" order="8" />
    <amr id="written_fr02.9" order="9" />
    <amr id="written_fr02.10" order="10" />
    <amr id="written_fr02.11" order="11" />
    <amr id="written_fr02.12" order="12" />
    <amr id="written_fr02.13" order="13" />
    <amr id="written_fr02.14" order="14" />
    <amr id="written_fr02.15" order="15" />
    <amr id="written_fr02.16" order="16" />
    <amr id="written_fr02.17" order="17" />
    <amr id="written_fr02.18" order="18" />
    <amr id="written_fr02.19" order="19" />
    <amr id="written_fr02.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr02.1" variable="i" concept="i" />
        <mention id="written_fr02.7" variable="y" concept="you" />
        <mention id="written_fr02.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr02.1" variable="c" concept="city" />
        <mention id="written_fr02.2" variable="t" concept="treaty" />
        <implicitrole id="written_fr02.15" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <implicitrole id="written_fr02.19" parentvariable="d" parentconcept="decide-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr02.3" variable="w" concept="we" />
        <mention id="written_fr02.7" variable="w" concept="we" />
        <mention id="written_fr02.9" variable="w" concept="we" />
        <implicitrole id="written_fr02.10" parentvariable="t3" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fr02.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr02.3" variable="g2" concept="government-organization" />
        <mention id="written_fr02.4" variable="y" concept="you" />
        <mention id="written_fr02.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr02.4" variable="g" concept="guarantee-01" />
        <mention id="written_fr02.6" variable="g" concept="guarantee-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr02.9" variable="c2" concept="country" />
        <mention id="written_fr02.14" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr02.10" variable="t" concept="time" />
        <mention id="written_fr02.11" variable="t" concept="that" />
        <mention id="written_fr02.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr02.12" variable="t" concept="throw-out-06" />
        <mention id="written_fr02.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr02.13" variable="p" concept="person" />
        <implicitrole id="written_fr02.13" parentvariable="p2" parentconcept="punish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr02.13" variable="r" concept="reject-01" />
        <implicitrole id="written_fr02.13" parentvariable="p2" parentconcept="punish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr02.13" variable="c" concept="country" />
        <mention id="written_fr02.14" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr02.15" variable="i" concept="i" />
        <mention id="written_fr02.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr02.15" variable="c" concept="company" />
        <implicitrole id="written_fr02.15" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr02.15" variable="o" concept="office" />
        <mention id="written_fr02.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr02.17" variable="p" concept="person" />
        <mention id="written_fr02.18" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr02.19" variable="i" concept="i" />
        <mention id="written_fr02.20" variable="i2" concept="i" />
        <mention id="written_fr02.20" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fr02.19" variable="b" concept="booklet" />
        <implicitrole id="written_fr02.19" parentvariable="g2" parentconcept="give-up-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_fr02.20" variable="i" concept="instinct" />
        <mention id="written_fr02.20" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
