<document>
  <sentences docid="written_tj08">
    <amr id="written_tj08.1" order="1" />
    <amr id="written_tj08.2" order="2" />
    <amr id="written_tj08.3" order="3" />
    <amr id="written_tj08.4" order="4" />
    <amr id="written_tj08.5" order="5" />
    <amr id="written_tj08.6" order="6" />
    <amr id="written_tj08.7" order="7" />
    <amr id="written_tj08.8" order="8" />
    <amr id="written_tj08.9" order="9" />
    <amr id="written_tj08.10" order="10" />
    <amr id="written_tj08.11" order="11" />
    <amr id="written_tj08.12" order="12" />
    <amr id="written_tj08.13" order="13" />
    <amr id="written_tj08.14" order="14" />
    <amr id="written_tj08.15" order="15" />
    <amr id="written_tj08.16" order="16" />
    <amr id="written_tj08.17" order="17" />
    <amr id="written_tj08.18" order="18" />
    <amr id="written_tj08.19" order="19" />
    <amr id="written_tj08.20" order="20" />
    <amr id="written_tj08.21" order="21" />
    <amr id="written_tj08.22" order="22" />
    <amr id="written_tj08.23" order="23" />
    <amr id="written_tj08.24" order="24" />
    <amr id="written_tj08.25" order="25" />
    <amr id="written_tj08.26" order="26" />
    <amr id="written_tj08.27" order="27" />
    <amr id="written_tj08.28" order="28" />
    <amr id="written_tj08.29" order="29" />
    <amr id="written_tj08.30" order="30" />
    <amr id="written_tj08.31" order="31" />
    <amr id="written_tj08.32" order="32" />
    <amr id="written_tj08.33" order="33" />
    <amr id="written_tj08.34" order="34" />
    <amr id="written_tj08.35" order="35" />
    <amr id="written_tj08.36" order="36" />
    <amr id="written_tj08.37" order="37" />
    <amr id="written_tj08.38" order="38" />
    <amr id="written_tj08.39" order="39" />
    <amr id="written_tj08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj08.1" variable="p" concept="plane" />
        <mention id="written_tj08.3" variable="s" concept="she" />
        <implicitrole id="written_tj08.3" parentvariable="p3" parentconcept="pilot-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj08.2" variable="b" concept="break-01" />
        <mention id="written_tj08.4" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj08.3" variable="p2" concept="person" />
        <mention id="written_tj08.12" variable="p" concept="person" />
        <implicitrole id="written_tj08.12" parentvariable="b" parentconcept="beg-01" argument="ARG1" />
        <mention id="written_tj08.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj08.3" variable="p4" concept="person" />
        <mention id="written_tj08.13" variable="p" concept="person" />
        <mention id="written_tj08.15" variable="p" concept="person" />
        <mention id="written_tj08.16" variable="i" concept="i" />
        <mention id="written_tj08.17" variable="s" concept="she" />
        <mention id="written_tj08.18" variable="s2" concept="she" />
        <mention id="written_tj08.20" variable="s2" concept="she" />
        <mention id="written_tj08.21" variable="s" concept="she" />
        <mention id="written_tj08.23" variable="s" concept="she" />
        <mention id="written_tj08.24" variable="s2" concept="she" />
        <mention id="written_tj08.27" variable="s" concept="she" />
        <implicitrole id="written_tj08.30" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_tj08.30" parentvariable="o" parentconcept="owe-01" argument="ARG2" />
        <mention id="written_tj08.31" variable="s" concept="she" />
        <mention id="written_tj08.39" variable="l" concept="lady" />
        <implicitrole id="written_tj08.39" parentvariable="p" parentconcept="pass-03" argument="ARG1" />
        <mention id="written_tj08.40" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj08.4" variable="i" concept="i" />
        <mention id="written_tj08.12" variable="i" concept="i" />
        <mention id="written_tj08.20" variable="i" concept="i" />
        <mention id="written_tj08.23" variable="i" concept="i" />
        <mention id="written_tj08.27" variable="i" concept="i" />
        <implicitrole id="written_tj08.27" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_tj08.28" variable="i" concept="i" />
        <mention id="written_tj08.31" variable="i" concept="i" />
        <mention id="written_tj08.32" variable="i" concept="i" />
        <mention id="written_tj08.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj08.4" variable="t" concept="tube" />
        <mention id="written_tj08.31" variable="t2" concept="thing" />
        <mention id="written_tj08.32" variable="a" concept="article" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj08.6" variable="w" concept="we" />
        <mention id="written_tj08.10" variable="w" concept="we" />
        <mention id="written_tj08.14" variable="w" concept="we" />
        <mention id="written_tj08.15" variable="w" concept="we" />
        <mention id="written_tj08.36" variable="w2" concept="we" />
        <mention id="written_tj08.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj08.7" variable="t" concept="tribe" />
        <mention id="written_tj08.8" variable="t" concept="they" />
        <mention id="written_tj08.9" variable="t" concept="they" />
        <mention id="written_tj08.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj08.7" variable="a2" concept="airman" />
        <mention id="written_tj08.8" variable="t2" concept="they" />
        <implicitrole id="written_tj08.8" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj08.8" variable="c2" concept="company" />
        <mention id="written_tj08.38" variable="c" concept="company" />
        <mention id="written_tj08.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj08.10" variable="p" concept="person" />
        <mention id="written_tj08.11" variable="t" concept="they" />
        <implicitrole id="written_tj08.15" parentvariable="c" parentconcept="capture-01" argument="ARG0" />
        <implicitrole id="written_tj08.17" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_tj08.21" variable="t" concept="they" />
        <implicitrole id="written_tj08.22" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_tj08.28" variable="m3" concept="man" />
        <mention id="written_tj08.33" variable="t2" concept="they" />
        <mention id="written_tj08.36" variable="b" concept="band" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj08.10" variable="r3" concept="ring" />
        <mention id="written_tj08.17" variable="c" concept="circle" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj08.11" variable="p" concept="person" />
        <mention id="written_tj08.22" variable="p" concept="person" />
        <mention id="written_tj08.23" variable="h2" concept="he" />
        <implicitrole id="written_tj08.23" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <mention id="written_tj08.24" variable="y" concept="you" />
        <mention id="written_tj08.28" variable="p" concept="person" />
        <mention id="written_tj08.30" variable="h" concept="he" />
        <mention id="written_tj08.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj08.16" variable="c" concept="city" />
        <mention id="written_tj08.37" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj08.17" variable="p" concept="person" />
        <implicitrole id="written_tj08.18" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tj08.19" variable="w" concept="warrior" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj08.17" variable="e" concept="eyelid" />
        <mention id="written_tj08.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj08.18" variable="r" concept="resemble-01" />
        <mention id="written_tj08.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj08.21" variable="a" concept="and" />
        <mention id="written_tj08.22" variable="p2" concept="proceeding-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tj08.29" variable="t" concept="tooth" />
        <mention id="written_tj08.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tj08.33" variable="s" concept="still" />
        <mention id="written_tj08.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tj08.36" variable="b2" concept="bullet" />
        <implicitrole id="written_tj08.36" parentvariable="g2" parentconcept="go-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tj08.39" variable="w" concept="write-01" />
        <implicitrole id="written_tj08.40" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
