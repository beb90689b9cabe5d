<document>
  <sentences docid="written_nr10">
    <amr id="written_nr10.1" order="1" />
    <amr id="written_nr10.2" order="2" />
    <amr id="written_nr10.3" order="3" />
    <amr id="written_nr10.4" order="4" />
    <amr id="written_nr10.5" order="5" />
    <amr id="written_nr10.6" order="6" />
    <amr id="written_nr10.7" order="7" />
    <amr id="written_nr10.8" order="8" />
    <amr id="written_nr10.9" order="9" />
    <amr id="written_nr10.10" order="10" />
    <amr id="written_nr10.11" order="11" />
    <amr id="written_nr10.12" order="12" />
    <amr id="written_nr10.13" order="13" />
    <amr id="written_nr10.14" order="14" />
    <amr id="written_nr10.15" order="15" />
    <amr id="written_nr10.16" order="16" />
    <amr id="written_nr10.17" order="17" />
    <amr id="written_nr10.18" order="18" />
    <amr id="written_nr10.19" order="19" />
    <amr id="written_nr10.20" order="20" />
    <amr id="written_nr10.21" order="21" />
    <amr id="written_nr10.22" order="22" />
    <amr id="written_nr10.23" order="23" />
    <amr id="written_nr10.24" order="24" />
    <amr id="written_nr10.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr10.1" variable="b" concept="bakery" />
        <implicitrole id="written_nr10.1" parentvariable="v" parentconcept="violate-01" argument="ARG0" />
        <mention id="written_nr10.2" variable="c" concept="company" />
        <mention id="written_nr10.5" variable="c2" concept="company" />
        <mention id="written_nr10.6" variable="b" concept="bakery" />
        <implicitrole id="written_nr10.7" parentvariable="f" parentconcept="fire-01" argument="ARG0" />
        <mention id="written_nr10.8" variable="p" concept="person" />
        <mention id="written_nr10.16" variable="c" concept="company" />
        <mention id="written_nr10.18" variable="c2" concept="company" />
        <implicitrole id="written_nr10.18" parentvariable="d" parentconcept="discharge-01" argument="ARG0" />
        <mention id="written_nr10.19" variable="i2" concept="it" />
        <mention id="written_nr10.21" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr10.1" variable="p" concept="person" />
        <mention id="written_nr10.2" variable="p" concept="person" />
        <mention id="written_nr10.3" variable="h" concept="he" />
        <mention id="written_nr10.4" variable="h" concept="he" />
        <mention id="written_nr10.5" variable="h" concept="he" />
        <mention id="written_nr10.7" variable="p" concept="person" />
        <mention id="written_nr10.8" variable="h" concept="he" />
        <mention id="written_nr10.14" variable="p" concept="plaintiff" />
        <mention id="written_nr10.15" variable="h" concept="he" />
        <mention id="written_nr10.18" variable="h" concept="he" />
        <mention id="written_nr10.19" variable="h" concept="he" />
        <implicitrole id="written_nr10.19" parentvariable="i" parentconcept="instruct-01" argument="ARG1" />
        <mention id="written_nr10.22" variable="h2" concept="he" />
        <mention id="written_nr10.23" variable="p" concept="person" />
        <mention id="written_nr10.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr10.1" variable="d" concept="dismiss-01" />
        <mention id="written_nr10.7" variable="f" concept="fire-01" />
        <mention id="written_nr10.21" variable="f2" concept="fire-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr10.1" variable="m" concept="message" />
        <mention id="written_nr10.6" variable="p2" concept="post" />
        <mention id="written_nr10.14" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr10.1" variable="s2" concept="statute" />
        <mention id="written_nr10.9" variable="s" concept="statute" />
        <mention id="written_nr10.11" variable="l2" concept="law" />
        <mention id="written_nr10.21" variable="s2" concept="statute" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr10.3" variable="f" concept="fail-01" />
        <mention id="written_nr10.3" variable="d2" concept="defect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr10.3" variable="p" concept="person" />
        <mention id="written_nr10.4" variable="s" concept="she" />
        <mention id="written_nr10.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr10.4" variable="f" concept="finish-01" />
        <mention id="written_nr10.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr10.4" variable="t" concept="tell-01" />
        <mention id="written_nr10.19" variable="i" concept="instruct-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr10.5" variable="w" concept="website" />
        <implicitrole id="written_nr10.5" parentvariable="r" parentconcept="read-01" argument="ARG1" />
        <mention id="written_nr10.14" variable="s" concept="site" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr10.5" variable="a2" concept="advise-01" />
        <mention id="written_nr10.20" variable="a3" concept="advise-01" />
        <mention id="written_nr10.21" variable="s3" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr10.5" variable="p2" concept="product" />
        <mention id="written_nr10.20" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr10.6" variable="p" concept="person" />
        <mention id="written_nr10.14" variable="p2" concept="person" />
        <mention id="written_nr10.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr10.7" variable="l" concept="letter" />
        <mention id="written_nr10.22" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr10.8" variable="a2" concept="act-02" />
        <mention id="written_nr10.10" variable="c2" concept="case-03" />
        <mention id="written_nr10.23" variable="l" concept="litigate-01" />
        <mention id="written_nr10.25" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr10.8" variable="c" concept="court" />
        <mention id="written_nr10.9" variable="i" concept="it" />
        <mention id="written_nr10.24" variable="c" concept="court" />
        <implicitrole id="written_nr10.25" parentvariable="r2" parentconcept="remand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr10.8" variable="j" concept="judge-01" />
        <mention id="written_nr10.25" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr10.9" variable="r" concept="reason-01" />
        <mention id="written_nr10.10" variable="r" concept="read-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr10.10" variable="w" concept="we" />
        <mention id="written_nr10.12" variable="w" concept="we" />
        <mention id="written_nr10.16" variable="w" concept="we" />
        <mention id="written_nr10.19" variable="w" concept="we" />
        <mention id="written_nr10.20" variable="w" concept="we" />
        <mention id="written_nr10.22" variable="w" concept="we" />
        <mention id="written_nr10.23" variable="w" concept="we" />
        <mention id="written_nr10.24" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr10.11" variable="a" concept="amend-01" />
        <mention id="written_nr10.12" variable="a2" concept="amend-01" />
        <mention id="written_nr10.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr10.14" variable="t" concept="testify-01" />
        <mention id="written_nr10.15" variable="t" concept="testify-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr10.16" variable="a" concept="argue-01" />
        <mention id="written_nr10.17" variable="c2" concept="concern-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr10.18" variable="c" concept="contend-02" />
        <mention id="written_nr10.19" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr10.18" variable="d2" concept="deliver-01" />
        <mention id="written_nr10.19" variable="d" concept="deliver-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr10.20" variable="p" concept="person" />
        <mention id="written_nr10.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr10.23" variable="a" concept="ask-02" />
        <mention id="written_nr10.24" variable="r" concept="request-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
