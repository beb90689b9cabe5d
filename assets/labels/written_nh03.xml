<document>
  <sentences docid="written_nh03">
    <amr id="written_nh03.1" order="1" />
    <amr id="written_nh03.2" order="2" />
    <amr id="written_nh03.3" order="3" />
    <amr id="written_nh03.4" order="4" />
    <amr id="written_nh03.5" order="5" />
    <amr id="written_nh03.6" order="6" />
    <amr id="written_nh03.7" order="7" />
    <amr id="written_nh03.8" order="8" />
    <amr id="written_nh03.9" order="9" />
    <amr id="written_nh03.10" order="10" />
    <amr id="written_nh03.11" order="11" />
    <amr id="written_nh03.12" order="12" />
    <amr id="written_nh03.13" order="13" />
    <amr id="written_nh03.14" order="14" />
    <amr id="written_nh03.15" order="15" />
    <amr id="written_nh03.16" order="16" />
    <amr id="written_nh03.17" order="17" />
    <amr id="written_nh03.18" order="18" />
    <amr id="written_nh03.19" order="19" />
    <amr id="written_nh03.20" order="20" />
    <amr id="written_nh03.21" order="21" />
    <amr id="written_nh03.22" order="22" />
    <amr id="written_nh03.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh03.1" variable="g" concept="girl" />
        <mention id="written_nh03.3" variable="c" concept="child" />
        <mention id="written_nh03.3" variable="p" concept="person" />
        <mention id="written_nh03.4" variable="s" concept="she" />
        <mention id="written_nh03.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh03.1" variable="p2" concept="person" />
        <implicitrole id="written_nh03.3" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="written_nh03.23" parentvariable="s2" parentconcept="search-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh03.1" variable="c" concept="city" />
        <mention id="written_nh03.16" variable="t" concept="town" />
        <implicitrole id="written_nh03.16" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
        <mention id="written_nh03.18" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh03.1" variable="d2" concept="dam" />
        <mention id="written_nh03.6" variable="d" concept="dam" />
        <mention id="written_nh03.7" variable="s" concept="structure" />
        <mention id="written_nh03.8" variable="b" concept="barrier" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh03.1" variable="b" concept="burst-02" />
        <mention id="written_nh03.2" variable="c" concept="collapse-01" />
        <mention id="written_nh03.5" variable="d" concept="disaster" />
        <mention id="written_nh03.7" variable="g" concept="give-01" />
        <implicitrole id="written_nh03.14" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_nh03.19" variable="t2" concept="this" />
        <mention id="written_nh03.22" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh03.2" variable="p3" concept="person" />
        <implicitrole id="written_nh03.23" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh03.6" variable="f" concept="facility" />
        <mention id="written_nh03.9" variable="s2" concept="site" />
        <mention id="written_nh03.10" variable="i" concept="i" />
        <implicitrole id="written_nh03.12" parentvariable="p2" parentconcept="produce-01" argument="ARG0" />
        <mention id="written_nh03.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh03.6" variable="w" concept="waste" />
        <mention id="written_nh03.20" variable="s" concept="sludge" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh03.6" variable="c" concept="company" />
        <mention id="written_nh03.8" variable="p" concept="person" />
        <mention id="written_nh03.9" variable="c3" concept="company" />
        <implicitrole id="written_nh03.12" parentvariable="d2" parentconcept="dismiss-01" argument="ARG0" />
        <mention id="written_nh03.13" variable="p" concept="person" />
        <implicitrole id="written_nh03.17" parentvariable="d2" parentconcept="donate-01" argument="ARG0" />
        <mention id="written_nh03.22" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh03.9" variable="p" concept="person" />
        <mention id="written_nh03.10" variable="h" concept="he" />
        <mention id="written_nh03.11" variable="h" concept="he" />
        <mention id="written_nh03.12" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh03.10" variable="e" concept="email-01" />
        <mention id="written_nh03.11" variable="m" concept="message" />
        <implicitrole id="written_nh03.12" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh03.10" variable="p" concept="person" />
        <implicitrole id="written_nh03.11" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <mention id="written_nh03.12" variable="p" concept="person" />
        <mention id="written_nh03.14" variable="e" concept="executive" />
        <mention id="written_nh03.15" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh03.11" variable="l" concept="lower-05" />
        <mention id="written_nh03.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh03.12" variable="d2" concept="dismiss-01" />
        <mention id="written_nh03.13" variable="d" concept="dismiss-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh03.14" variable="i" concept="investigate-01" />
        <implicitrole id="written_nh03.15" parentvariable="c" parentconcept="cooperate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh03.16" variable="p" concept="person" />
        <mention id="written_nh03.17" variable="h" concept="he" />
        <implicitrole id="written_nh03.17" parentvariable="d2" parentconcept="donate-01" argument="ARG2" />
        <mention id="written_nh03.18" variable="h2" concept="he" />
        <mention id="written_nh03.19" variable="h" concept="he" />
        <implicitrole id="written_nh03.19" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <mention id="written_nh03.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh03.16" variable="p3" concept="person" />
        <mention id="written_nh03.17" variable="t" concept="they" />
        <mention id="written_nh03.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh03.20" variable="f" concept="facility" />
        <mention id="written_nh03.21" variable="r" concept="river" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
