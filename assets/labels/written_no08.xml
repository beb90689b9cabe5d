<document>
  <sentences docid="written_no08">
    <amr id="written_no08.1" order="1" />
    <amr id="written_no08.2" order="2" />
    <amr id="written_no08.3" order="3" />
    <amr id="written_no08.4" order="4" />
    <amr id="written_no08.5" order="5" />
    <amr id="written_no08.6" order="6" />
    <amr id="written_no08.7" order="7" />
    <amr id="written_no08.8" order="8" />
    <amr id="written_no08.9" order="9" />
    <amr id="written_no08.10" order="10" />
    <amr id="written_no08.11" order="11" />
    <amr id="written_no08.12" order="12" />
    <amr id="written_no08.13" order="13" />
    <amr id="written_no08.14" order="14" />
    <amr id="written_no08.15" order="15" />
    <amr id="written_no08.16" order="16" />
    <amr id="written_no08.17" order="17" />
    <amr id="written_no08.18" order="18" />
    <amr id="written_no08.19" order="19" />
    <amr id="written_no08.20" order="20" />
    <amr id="written_no08.21" order="21" />
    <amr id="written_no08.22" order="22" />
    <amr id="written_no08.23" order="23" />
    <amr id="written_no08.24" order="24" />
    <amr id="written_no08.25" order="25" />
    <amr id="written_no08.26" order="26" />
    <amr id="written_no08.27" order="27" />
    <amr id="written_no08.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no08.1" variable="p" concept="person" />
        <mention id="written_no08.8" variable="w" concept="we" />
        <mention id="written_no08.9" variable="p" concept="person" />
        <implicitrole id="written_no08.10" parentvariable="a" parentconcept="approve-01" argument="ARG0" />
        <mention id="written_no08.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no08.1" variable="c2" concept="company" />
        <mention id="written_no08.4" variable="a2" concept="airline" />
        <implicitrole id="written_no08.12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_no08.15" variable="c" concept="company" />
        <mention id="written_no08.22" variable="c" concept="company" />
        <mention id="written_no08.24" variable="a2" concept="airline" />
        <mention id="written_no08.27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no08.1" variable="s" concept="strike-01" />
        <implicitrole id="written_no08.1" parentvariable="b2" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_no08.2" variable="w" concept="walkout" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no08.1" variable="d2" concept="drop-05" />
        <mention id="written_no08.12" variable="r" concept="retreat-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no08.1" variable="s2" concept="subsidiary" />
        <mention id="written_no08.5" variable="c2" concept="company" />
        <mention id="written_no08.6" variable="i2" concept="it" />
        <mention id="written_no08.7" variable="i" concept="it" />
        <mention id="written_no08.12" variable="s2" concept="subsidiary" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no08.3" variable="a" concept="agree-01" />
        <mention id="written_no08.9" variable="d" concept="deal-01" />
        <implicitrole id="written_no08.9" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <implicitrole id="written_no08.10" parentvariable="a" parentconcept="approve-01" argument="ARG1" />
        <mention id="written_no08.23" variable="t" concept="truce" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no08.4" variable="u" concept="union" />
        <mention id="written_no08.8" variable="u" concept="union" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no08.8" variable="p" concept="person" />
        <mention id="written_no08.9" variable="s2" concept="she" />
        <mention id="written_no08.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no08.12" variable="p" concept="person" />
        <mention id="written_no08.13" variable="h" concept="he" />
        <mention id="written_no08.14" variable="h" concept="he" />
        <implicitrole id="written_no08.14" parentvariable="c4" parentconcept="call-02" argument="ARG1" />
        <mention id="written_no08.16" variable="h" concept="he" />
        <mention id="written_no08.18" variable="h" concept="he" />
        <implicitrole id="written_no08.18" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_no08.20" variable="p" concept="person" />
        <mention id="written_no08.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no08.14" variable="p" concept="person" />
        <mention id="written_no08.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no08.14" variable="p2" concept="person" />
        <mention id="written_no08.16" variable="p2" concept="person" />
        <mention id="written_no08.17" variable="p" concept="person" />
        <mention id="written_no08.18" variable="s2" concept="she" />
        <mention id="written_no08.18" variable="i" concept="i" />
        <mention id="written_no08.19" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no08.14" variable="c4" concept="call-02" />
        <mention id="written_no08.17" variable="s" concept="speak-01" />
        <mention id="written_no08.19" variable="i" concept="intervene-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no08.15" variable="s" concept="state" />
        <mention id="written_no08.19" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no08.15" variable="g" concept="guarantee-01" />
        <mention id="written_no08.16" variable="g" concept="guarantee-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no08.21" variable="w" concept="where" />
        <implicitrole id="written_no08.21" parentvariable="g" parentconcept="guess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no08.22" variable="r" concept="rise-01" />
        <mention id="written_no08.22" variable="g2" concept="gain-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no08.22" variable="s" concept="share" />
        <implicitrole id="written_no08.22" parentvariable="g" parentconcept="give-up-07" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no08.25" variable="p" concept="person" />
        <mention id="written_no08.26" variable="h" concept="he" />
        <mention id="written_no08.27" variable="h" concept="he" />
        <mention id="written_no08.27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no08.25" variable="w" concept="wed-01" />
        <mention id="written_no08.26" variable="c3" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no08.25" variable="c" concept="city" />
        <implicitrole id="written_no08.26" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
