<document>
  <sentences docid="written_fq02">
    <amr id="written_fq02.1" order="1" />
    <amr id="written_fq02.2" order="2" />
    <amr id="written_fq02.3" order="3" />
    <amr id="written_fq02.4" order="4" />
    <amr id="written_fq02.5" order="5" />
    <amr id="written_fq02.6" order="6" />
    <amr id="written_fq02.7" order="7" />
    <amr id="written_fq02.8" order="8" />
    <amr id="written_fq02.9" order="9" />
    <amr id="written_fq02.10" order="10" />
    <amr id="written_fq02.11" order="11" />
    <amr id="written_fq02.12" order="12" />
    <amr id="written_fq02.13" order="13" />
    <amr id="written_fq02.14" order="14" />
    <amr id="written_fq02.15" order="15" />
    <amr id="written_fq02.16" order="16" />
    <amr id="written_fq02.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq02.1" variable="i" concept="i" />
        <mention id="written_fq02.2" variable="i" concept="i" />
        <mention id="written_fq02.3" variable="i" concept="i" />
        <mention id="written_fq02.6" variable="y" concept="you" />
        <mention id="written_fq02.12" variable="y" concept="you" />
        <mention id="written_fq02.14" variable="i" concept="i" />
        <implicitrole id="written_fq02.15" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="written_fq02.15" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq02.1" variable="m" concept="message" />
        <mention id="written_fq02.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq02.1" variable="p3" concept="person" />
        <mention id="written_fq02.2" variable="s3" concept="she" />
        <mention id="written_fq02.3" variable="s3" concept="she" />
        <implicitrole id="written_fq02.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fq02.4" variable="s" concept="she" />
        <mention id="written_fq02.8" variable="s" concept="she" />
        <mention id="written_fq02.12" variable="s" concept="she" />
        <mention id="written_fq02.14" variable="s2" concept="she" />
        <mention id="written_fq02.15" variable="s2" concept="she" />
        <mention id="written_fq02.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq02.1" variable="m2" concept="man" />
        <mention id="written_fq02.2" variable="h" concept="he" />
        <mention id="written_fq02.3" variable="p" concept="person" />
        <implicitrole id="written_fq02.8" parentvariable="c" parentconcept="contact-01" argument="ARG1" />
        <mention id="written_fq02.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq02.1" variable="p2" concept="phone" />
        <mention id="written_fq02.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq02.2" variable="w" concept="we" />
        <mention id="written_fq02.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq02.2" variable="t3" concept="thing" />
        <mention id="written_fq02.12" variable="t4" concept="thing" />
        <mention id="written_fq02.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq02.4" variable="p2" concept="password" />
        <mention id="written_fq02.6" variable="p" concept="password" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq02.7" variable="p" concept="person" />
        <mention id="written_fq02.7" variable="s3" concept="she" />
        <implicitrole id="written_fq02.7" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq02.9" variable="i" concept="i" />
        <mention id="written_fq02.10" variable="i" concept="i" />
        <mention id="written_fq02.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq02.10" variable="p" concept="person" />
        <mention id="written_fq02.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq02.14" variable="b2" concept="be-located-at-91" />
        <implicitrole id="written_fq02.14" parentvariable="a2" parentconcept="argue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fq02.15" variable="c" concept="counsel-01" />
        <implicitrole id="written_fq02.16" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fq02.15" variable="g" concept="go-02" />
        <mention id="written_fq02.16" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fq02.16" variable="g2" concept="give-up-07" />
        <mention id="written_fq02.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
