<document>
  <sentences docid="written_nr08">
    <amr id="written_nr08.1" order="1" />
    <amr id="written_nr08.2" order="2" />
    <amr id="written_nr08.3" order="3" />
    <amr id="written_nr08.4" order="4" />
    <amr id="written_nr08.5" order="5" />
    <amr id="written_nr08.6" order="6" />
    <amr id="written_nr08.7" order="7" />
    <amr id="written_nr08.8" order="8" />
    <amr id="written_nr08.9" order="9" />
    <amr id="written_nr08.10" order="10" />
    <amr id="written_nr08.11" order="11" />
    <amr id="written_nr08.12" order="12" />
    <amr id="written_nr08.13" order="13" />
    <amr id="written_nr08.14" order="14" />
    <amr id="written_nr08.15" order="15" />
    <amr id="written_nr08.16" order="16" />
    <amr id="written_nr08.17" order="17" />
    <amr id="written_nr08.18" order="18" />
    <amr id="written_nr08.19" order="19" />
    <amr id="written_nr08.20" order="20" />
    <amr id="written_nr08.21" order="21" />
    <amr id="written_nr08.22" order="22" />
    <amr id="written_nr08.23" order="23" />
    <amr id="written_nr08.24" order="24" />
    <amr id="written_nr08.25" order="25" />
    <amr id="written_nr08.26" order="26" />
    <amr id="written_nr08.27" order="27" />
    <amr id="written_nr08.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr08.1" variable="i" concept="i" />
        <mention id="written_nr08.14" variable="i" concept="i" />
        <mention id="written_nr08.26" variable="i" concept="i" />
        <mention id="written_nr08.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr08.1" variable="y" concept="you" />
        <mention id="written_nr08.1" variable="p" concept="person" />
        <mention id="written_nr08.9" variable="y" concept="you" />
        <mention id="written_nr08.11" variable="y" concept="you" />
        <mention id="written_nr08.12" variable="y" concept="you" />
        <mention id="written_nr08.19" variable="y" concept="you" />
        <mention id="written_nr08.20" variable="y" concept="you" />
        <mention id="written_nr08.23" variable="y" concept="you" />
        <mention id="written_nr08.24" variable="y" concept="you" />
        <mention id="written_nr08.25" variable="y" concept="you" />
        <mention id="written_nr08.26" variable="y" concept="you" />
        <mention id="written_nr08.27" variable="y" concept="you" />
        <mention id="written_nr08.28" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr08.1" variable="s" concept="sign-01" />
        <mention id="written_nr08.2" variable="s" concept="sign-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr08.2" variable="p" concept="person" />
        <mention id="written_nr08.3" variable="h" concept="he" />
        <mention id="written_nr08.4" variable="h2" concept="he" />
        <implicitrole id="written_nr08.4" parentvariable="c" parentconcept="care-03" argument="ARG1" />
        <mention id="written_nr08.5" variable="h" concept="he" />
        <mention id="written_nr08.7" variable="h" concept="he" />
        <mention id="written_nr08.9" variable="m" concept="man" />
        <mention id="written_nr08.11" variable="p" concept="person" />
        <mention id="written_nr08.11" variable="h" concept="he" />
        <mention id="written_nr08.13" variable="h" concept="he" />
        <mention id="written_nr08.16" variable="p" concept="person" />
        <mention id="written_nr08.17" variable="p2" concept="person" />
        <mention id="written_nr08.18" variable="h" concept="he" />
        <implicitrole id="written_nr08.19" parentvariable="n3" parentconcept="neglect-01" argument="ARG1" />
        <implicitrole id="written_nr08.19" parentvariable="c" parentconcept="care-01" argument="ARG1" />
        <implicitrole id="written_nr08.21" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_nr08.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr08.2" variable="f" concept="farm" />
        <mention id="written_nr08.3" variable="l" concept="land" />
        <mention id="written_nr08.17" variable="p" concept="property" />
        <implicitrole id="written_nr08.18" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr08.2" variable="g" concept="give-01" />
        <mention id="written_nr08.5" variable="g" concept="gift" />
        <mention id="written_nr08.17" variable="t" concept="transfer-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr08.2" variable="d2" concept="defendant" />
        <mention id="written_nr08.4" variable="p" concept="person" />
        <mention id="written_nr08.5" variable="s2" concept="she" />
        <mention id="written_nr08.6" variable="s2" concept="she" />
        <mention id="written_nr08.7" variable="s" concept="she" />
        <mention id="written_nr08.8" variable="d" concept="defendant" />
        <mention id="written_nr08.10" variable="s" concept="she" />
        <mention id="written_nr08.11" variable="s" concept="she" />
        <mention id="written_nr08.13" variable="s" concept="she" />
        <mention id="written_nr08.15" variable="d" concept="defendant" />
        <mention id="written_nr08.17" variable="s" concept="she" />
        <mention id="written_nr08.19" variable="p3" concept="person" />
        <implicitrole id="written_nr08.22" parentvariable="d" parentconcept="defraud-01" argument="ARG0" />
        <mention id="written_nr08.23" variable="d" concept="defendant" />
        <mention id="written_nr08.24" variable="s" concept="she" />
        <mention id="written_nr08.27" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr08.3" variable="p" concept="person" />
        <mention id="written_nr08.8" variable="p" concept="person" />
        <mention id="written_nr08.20" variable="p2" concept="person" />
        <mention id="written_nr08.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr08.5" variable="s" concept="say-01" />
        <mention id="written_nr08.6" variable="a" concept="account" />
        <mention id="written_nr08.27" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr08.7" variable="f" concept="family" />
        <mention id="written_nr08.19" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr08.8" variable="m" concept="meet-02" />
        <mention id="written_nr08.9" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr08.9" variable="w" concept="window" />
        <implicitrole id="written_nr08.9" parentvariable="k" parentconcept="knock-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr08.10" variable="a" concept="appointment-02" />
        <mention id="written_nr08.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr08.11" variable="c" concept="contrast-01" />
        <mention id="written_nr08.12" variable="s" concept="state-01" />
        <mention id="written_nr08.12" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr08.13" variable="s2" concept="stranger" />
        <mention id="written_nr08.14" variable="p" concept="person" />
        <mention id="written_nr08.15" variable="h" concept="he" />
        <implicitrole id="written_nr08.15" parentvariable="m" parentconcept="meet-03" argument="ARG1" />
        <mention id="written_nr08.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr08.17" variable="h" concept="home" />
        <mention id="written_nr08.18" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr08.19" variable="p" concept="person" />
        <mention id="written_nr08.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr08.19" variable="a2" concept="and" />
        <mention id="written_nr08.20" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr08.19" variable="n3" concept="neglect-01" />
        <mention id="written_nr08.20" variable="p" concept="part" />
        <implicitrole id="written_nr08.20" parentvariable="a2" parentconcept="admit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr08.23" variable="c" concept="card" />
        <mention id="written_nr08.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr08.26" variable="d" concept="direct-01" />
        <implicitrole id="written_nr08.26" parentvariable="w" parentconcept="welcome-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr08.27" variable="t2" concept="true-01" />
        <mention id="written_nr08.28" variable="s2" concept="so" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
